import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { formats } from '../formats/registry.ts'
import { isResultPath } from './result-file.ts'
import { extensionOf } from './source-file.ts'

/** Hidden files, and the lock files that Office leaves beside open documents. */
const NOT_A_DOCUMENT = /^(?:\.|~\$)/

async function documentsIn(path: string): Promise<string[]> {
  const entries = await readdir(path, { withFileTypes: true }).catch(() => undefined)
  // A file, or something whose fault will be reported when it is read.
  if (!entries) return [path]
  const found: string[][] = []
  for (const entry of entries.sort((a, b) => a.name.localeCompare(b.name))) {
    const { name } = entry
    if (NOT_A_DOCUMENT.test(name)) continue
    if (entry.isDirectory()) found.push(await documentsIn(join(path, name)))
    else if (Object.hasOwn(formats, extensionOf(name)) && !isResultPath(name))
      found.push([join(path, name)])
  }
  return found.flat()
}

/** Files as they are named, and the documents at any depth in folders, without earlier results. */
export async function findDocuments(paths: readonly string[]): Promise<string[]> {
  return [...new Set((await Promise.all(paths.map(documentsIn))).flat())]
}
