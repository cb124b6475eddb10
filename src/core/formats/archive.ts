import {
  type Entry,
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js'
import { limits } from '../limits.ts'
import { Problem } from '../problem.ts'
import { checkCount, checkMarkup, tooLarge } from './size.ts'

/** A zip file in memory. */
export interface Archive {
  /** The files, in order. */
  readonly names: readonly string[]
  /** Throws a `Problem` if the entry is missing or damaged. */
  read(name: string): Promise<Uint8Array>
  /** The same archive with some entries replaced. The rest are copied still packed, in order. */
  rewrite(replacements: ReadonlyMap<string, Uint8Array>): Promise<Uint8Array>
}

const inThisThread = { useWebWorkers: false }

export async function openArchive(bytes: Uint8Array): Promise<Archive> {
  const entries = await listEntries(bytes).catch(damaged)
  const files = new Map<string, FileEntry>()
  for (const entry of entries) if (!entry.directory) files.set(entry.filename, entry)

  async function read(name: string): Promise<Uint8Array> {
    const entry = files.get(name) ?? damaged(new Error(`${name} is missing`))
    checkMarkupBytes([entry])
    return entry.getData(new Uint8ArrayWriter(), { checkCrc32: true }).catch(damaged)
  }

  async function rewrite(replacements: ReadonlyMap<string, Uint8Array>): Promise<Uint8Array> {
    // EPUB and OpenDocument allow their first entry no extra field.
    const plain = { ...inThisThread, extendedTimestamp: false, dataDescriptor: false }
    const writer = new ZipWriter(new Uint8ArrayWriter(), plain)
    for (const entry of entries) {
      const { filename, lastModDate } = entry
      const replacement = replacements.get(filename)
      if (entry.directory) {
        await writer.add(filename, undefined, { directory: true, lastModDate })
      } else if (replacement) {
        await writer.add(filename, new Uint8ArrayReader(replacement), { lastModDate })
      } else {
        const { compressionMethod, uncompressedSize, crc32 } = entry
        const raw = { passThrough: true }
        const packed = await entry.getData(new Uint8ArrayWriter(), raw).catch(damaged)
        const header = { lastModDate, compressionMethod, uncompressedSize, crc32 }
        await writer.add(filename, new Uint8ArrayReader(packed), { ...raw, ...header })
      }
    }
    return writer.close()
  }

  const markup = [...files.values()].filter(({ filename }) => /\.(xml|x?html?)$/i.test(filename))
  // A paragraph takes three bytes at the least, so a small file need not be unpacked to be counted.
  if (checkMarkupBytes(markup) > 3 * limits.paragraphs) {
    const parts = []
    for (const { filename } of markup) parts.push(await read(filename))
    checkMarkup(parts)
  }

  return { names: [...files.keys()], read, rewrite }
}

async function listEntries(bytes: Uint8Array): Promise<Entry[]> {
  // A Buffer's `slice` shares memory where the library expects a copy.
  const view = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  const reader = new ZipReader(new Uint8ArrayReader(view), inThisThread)
  const entries = new Map<string, Entry>()
  let count = 0
  let unpacked = 0
  let stated = 0
  const onprogress = (_: number, total: number): undefined => void (stated = total)
  for await (const entry of reader.getEntriesGenerator({ onprogress })) {
    if (entry.encrypted) {
      throw new Problem('encrypted', 'It is locked with a password. Save a copy without one.')
    }
    checkCount(Math.max(++count, stated), limits.archiveEntries, 'entries')
    if ((unpacked += entry.uncompressedSize) > limits.unpackedBytes) {
      tooLarge(`unpacks to over ${limits.unpackedBytes / 1e9} GB`)
    }
    entries.set(entry.filename, entry)
  }
  return [...entries.values()]
}

function checkMarkupBytes(entries: readonly Entry[]): number {
  const bytes = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0)
  if (bytes > limits.markupBytes) tooLarge(`unpacks to over ${limits.markupBytes / 1e6} MB of XML`)
  return bytes
}

function damaged(cause: unknown): never {
  if (cause instanceof Problem) throw cause
  const message = 'It is damaged or cut short. Download or save it again.'
  throw new Problem('damaged', message, { cause })
}
