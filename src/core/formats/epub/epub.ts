import { posix } from 'node:path'
import { unescape } from 'node:querystring'
import { Problem } from '../../problem.ts'
import { type Archive, openArchive } from '../archive.ts'
import type { Format } from '../format.ts'
import { readPage } from '../html/html.ts'
import type { Draft } from '../inline/draft.ts'
import { descendants } from '../xml-tree.ts'
import { decodeXml, encodeXml } from '../xml.ts'
import { parsePart, readMetadata } from './metadata.ts'

const readers: Readonly<Record<string, (source: string) => Draft>> = {
  'application/xhtml+xml': (source) => readPage(source, true),
  'image/svg+xml': (source) => readPage(source, true),
  'text/html': (source) => readPage(source, false),
  'application/x-dtbncx+xml': readMetadata,
}

export const epub: Format = {
  async read(bytes, options) {
    const archive = await openArchive(bytes)
    const text = async (name: string): Promise<string> => decodeXml(await archive.read(name))
    const locked = await encryptedParts(archive)
    const present = new Set(archive.names)
    const parts = new Map<string, { source: string; draft: Draft }>()

    for (const path of packagePaths(await text('META-INF/container.xml'))) {
      const source = await text(path)
      parts.set(path, { source, draft: readMetadata(source) })

      for (const { name, mediaType } of readManifest(source, path)) {
        options?.signal?.throwIfAborted()
        if (!Object.hasOwn(readers, mediaType) || !present.has(name)) continue
        if (locked.has(name)) {
          throw new Problem('encrypted', 'The book is locked by DRM. Get a copy that has no DRM.')
        }
        const source = await text(name)
        parts.set(name, { source, draft: readers[mediaType]!(source) })
      }
    }

    return {
      units: [...parts.values()].flatMap(({ draft }) => draft.units),
      write(translations, options) {
        const replacements = new Map<string, Uint8Array>()
        let done = 0
        for (const [name, { source, draft }] of parts) {
          if (draft.units.length === 0) continue
          const written = draft.write(
            translations.slice(done, (done += draft.units.length)),
            options,
          )
          if (written !== source) replacements.set(name, encodeXml(written))
        }
        return archive.rewrite(replacements)
      },
    }
  },
}

/** One for each rendition of the book. */
function packagePaths(container: string): string[] {
  const paths = descendants(parsePart(container), 'rootfile')
    .filter(({ attributes }) => attributes['media-type'] !== 'application/pdf')
    .flatMap(({ attributes }) => attributes['full-path'] ?? [])
  if (paths.length > 0) return paths
  throw new Problem('damaged', 'The book has no list of its contents. Download or save it again.')
}

/** The book's files: those of the spine first, in reading order. */
function readManifest(source: string, path: string): { name: string; mediaType: string }[] {
  const root = parsePart(source)
  const spine = new Map(descendants(root, 'itemref').map((ref, at) => [ref.attributes.idref, at]))
  return descendants(root, 'item')
    .map(({ attributes: { id, href = '', 'media-type': mediaType = '' } }) => ({
      name: posix.join(posix.dirname(path), unescape(href)),
      mediaType,
      place: spine.get(id) ?? spine.size,
    }))
    .sort((a, b) => a.place - b.place)
}

/** Books without DRM list their obfuscated fonts here too, which does no harm. */
async function encryptedParts(archive: Archive): Promise<Set<string>> {
  const name = 'META-INF/encryption.xml'
  if (!archive.names.includes(name)) return new Set()
  const references = descendants(parsePart(decodeXml(await archive.read(name))), 'CipherReference')
  return new Set(references.map(({ attributes }) => unescape(attributes.URI ?? '')))
}
