import { createHash, randomUUID } from 'node:crypto'
import { readdir, rm } from 'node:fs/promises'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { isRunning } from './is-running.ts'

/** In a shared folder, another computer's process ids say nothing here. */
const prefix = `.dich-${createHash('sha256').update(hostname()).digest('hex').slice(0, 8)}-`
const swept = new Set<string>()

/** A hidden name under which to write a file. Drafts that killed processes left there go first. */
export async function draftIn(folder: string): Promise<string> {
  if (!swept.has(folder)) await sweep(folder).catch(() => undefined)
  swept.add(folder)
  return join(folder, `${prefix}${process.pid}-${randomUUID()}.tmp`)
}

async function sweep(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const isDraft = name.startsWith(prefix) && name.endsWith('.tmp')
    if (isDraft && !isRunning(parseInt(name.slice(prefix.length)))) await rm(join(folder, name))
  }
}
