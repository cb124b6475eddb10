import { readFile, stat } from 'node:fs/promises'
import { extname } from 'node:path'
import { limits } from '../limits.ts'
import { Problem } from '../problem.ts'
import { cannotRead } from './file-problems.ts'

export function extensionOf(path: string): string {
  return extname(path).slice(1).toLowerCase()
}

function checkSize(bytes: number): void {
  if (bytes <= limits.fileBytes) return
  throw new Problem(
    'too-large',
    `It is larger than ${limits.fileBytes / 1e6} MB. Split it into smaller files.`,
  )
}

export async function readSource(path: string): Promise<Uint8Array> {
  checkSize((await stat(path).catch(cannotRead)).size)
  return readFile(path).catch(cannotRead)
}

export async function readStream(stream: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of stream) {
    checkSize((size += chunk.length))
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}
