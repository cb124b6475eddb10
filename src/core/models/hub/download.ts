import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { open, rm } from 'node:fs/promises'
import { Problem } from '../../problem.ts'
import { sizeOf } from '../checkpoint/stored-tensor.ts'
import { connectionLost, hubBytes, type HubOptions, persevere } from './hub-request.ts'
import { filePath, type HubFile, type Snapshot } from './snapshot.ts'

async function isIntact(path: string, file: HubFile, signal?: AbortSignal): Promise<boolean> {
  const hash =
    file.checksum.length === 64
      ? createHash('sha256')
      : createHash('sha1').update(`blob ${file.bytes}\0`)
  for await (const chunk of createReadStream(path, { signal, highWaterMark: 2 ** 20 }))
    hash.update(chunk as Buffer)
  return hash.digest('hex') === file.checksum
}

/** Completes the file at `path`, whatever part of it is already there. */
export async function download(
  snapshot: Snapshot,
  file: HubFile,
  path: string,
  onBytes: (held: number) => void,
  options: HubOptions,
): Promise<void> {
  const subject = `${file.name} of ${snapshot.repository}`

  async function fetchRest(): Promise<void> {
    let held = sizeOf(path)
    const output = await open(path, 'a')
    try {
      onBytes(held)
      if (held >= file.bytes) return
      for await (const chunk of hubBytes(filePath(snapshot, file.name), subject, options, held)) {
        await output.appendFile(chunk)
        held += chunk.length
        if (held > file.bytes) return
        onBytes(held)
      }
      if (held < file.bytes) throw connectionLost(`${file.name} was cut short`)
    } finally {
      await output.close()
    }
  }

  // What an earlier run left may be the damaged part, so that earns one fresh start.
  for (let starts = sizeOf(path) > 0 ? 2 : 1; starts > 0; starts--) {
    await persevere(fetchRest, options, () => sizeOf(path))
    if (await isIntact(path, file, options.signal)) return
    await rm(path)
  }
  const message = `${subject} does not match its checksum, and was discarded. Try again; if it recurs, something on the network alters downloads.`
  throw new Problem('checksum', message)
}
