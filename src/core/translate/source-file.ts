import { readFile, stat } from 'node:fs/promises'
import { extname } from 'node:path'
import { kindOf } from '../formats/registry.ts'
import { tooLarge } from '../formats/size.ts'
import { limits } from '../limits.ts'
import { cannotRead } from './file-problems.ts'

export function extensionOf(path: string): string {
  return extname(path).slice(1).toLowerCase()
}

const AID_BYTES = new Map([
  ['csv', limits.textBytes],
  ['tsv', limits.textBytes],
  ['tmx', limits.markupBytes],
])

function checkSize(bytes: number, extension: string): void {
  const most = kindOf(extension)?.mostBytes ?? AID_BYTES.get(extension) ?? limits.fileBytes
  if (bytes > most) tooLarge(`is larger than ${most / 1e6} MB, the limit for its kind of file`)
}

export async function readSource(path: string, extension = extensionOf(path)): Promise<Uint8Array> {
  checkSize((await stat(path).catch(cannotRead)).size, extension)
  return readFile(path).catch(cannotRead)
}

export async function readStream(stream: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of stream) {
    checkSize((size += chunk.length), 'txt')
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}
