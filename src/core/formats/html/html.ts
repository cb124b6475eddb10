import { decodeBuffer } from 'encoding-sniffer'
import { type Edit, splice } from '../../text/splice.ts'
import { encodingOf } from '../decode-text.ts'
import type { Format } from '../format.ts'
import { type Draft, draft, edited, fieldEdits, toDocument } from '../inline/draft.ts'
import { checkMarkup } from '../size.ts'
import { encodeXml } from '../xml.ts'
import { noteIds, type TagEdits } from './attributes.ts'
import { valueOf } from './elements.ts'
import { proseEdits, readProse } from './page.ts'
import { pairTags } from './pair-tags.ts'
import { readTags, type Tag } from './tags.ts'

export const html = webPage(false)
export const xhtml = webPage(true)

function webPage(isXml: boolean): Format {
  return {
    read(bytes) {
      checkMarkup([bytes])
      const source = decodeBuffer(Buffer.from(bytes), { defaultEncoding: encodingOf(bytes) })
      return Promise.resolve(toDocument(readPage(source, isXml), encodeXml))
    },
  }
}

export function readPage(source: string, isXml: boolean): Draft {
  const tokens = readTags(source, { start: 0, end: source.length }, isXml)
  const tags = tokens.filter((token): token is Tag => 'name' in token && token.kind !== 'end-tag')
  const edits: TagEdits = { fields: [], languages: [], ids: [] }
  const proses = readProse(pairTags(tokens), edits)
  for (const tag of tags) noteIds(tag, edits)
  const charset = declareUtf8(source, tags, isXml)
  const language = isXml ? [] : addLanguage(tags)

  return draft([...proses, ...edits.fields], (changed, bilingual) => {
    const inTags = [
      ...fieldEdits(edits.fields, changed, bilingual),
      ...(bilingual ? [] : [...edits.languages, ...language]),
    ]
    const markup = edited(
      source,
      bilingual ? [...inTags, ...edits.languages, ...edits.ids] : inTags,
    )
    const all = edited(source, inTags).under(proseEdits(proses, changed, markup, bilingual))
    return splice(source, [...charset, ...all])
  })
}

function addLanguage(tags: readonly Tag[]): Edit[] {
  const root = tags.find(({ name }) => name === 'html')
  if (!root || root.attributes.has('lang')) return []
  const at = root.start + '<html'.length
  return [{ start: at, end: at, text: ' lang="vi"' }]
}

/** Without a declaration, a browser may read the Vietnamese as Windows-1252. */
function declareUtf8(source: string, tags: readonly Tag[], isXml: boolean): Edit[] {
  const declarations = tags.flatMap((tag) => {
    const isHeader = /^content-type$/i.test(valueOf(tag, 'http-equiv'))
    const attribute = tag.name === 'meta' && tag.attributes.get(isHeader ? 'content' : 'charset')
    if (!attribute) return []
    const text = isHeader ? 'content="text/html; charset=utf-8"' : 'charset="utf-8"'
    return { ...attribute, text }
  })
  if (declarations.length > 0 || isXml)
    return declarations.filter(({ value }) => !/utf-8/i.test(value))

  // Browsers look only at the first 1,024 bytes.
  const opening = tags.slice(0, 2).findLast(({ name }) => name === 'html' || name === 'head')
  const at = opening?.end ?? /^\s*(<\?xml[^>]*>\s*)?<!doctype[^>]*>/i.exec(source)?.[0].length ?? 0
  return [{ start: at, end: at, text: '<meta charset="utf-8"/>' }]
}
