import { decodeHTML } from 'entities'
import { type Edit, splice } from '../../text/splice.ts'
import { type Draft, draft, type Field, field, fieldEdits } from '../inline/draft.ts'
import { children, descendants, setAttribute, textOf } from '../xml-tree.ts'
import { escapeText, parseXml, type XmlElement } from '../xml.ts'

const prefixes = {
  'urn:oasis:names:tc:opendocument:xmlns:container': '',
  'http://www.idpf.org/2007/opf': '',
  'http://www.daisy.org/z3986/2005/ncx/': '',
  'http://www.w3.org/2001/04/xmlenc#': '',
  'http://purl.org/dc/elements/1.1/': 'dc',
}

/** Reading systems accept HTML's named characters in these files, so books have them. */
export function parsePart(source: string): XmlElement {
  const named = new Set(source.match(/&[a-z]\w*;/gi))
  const entities = Object.fromEntries(
    [...named].map((name) => [name.slice(1, -1), decodeHTML(name)]),
  )
  return parseXml(source, { prefixes, entities })
}

/** The title, description and language of a package document, or the labels of an NCX. */
export function readMetadata(source: string): Draft {
  const root = parsePart(source)
  const fields = descendants(root, 'dc:title', 'dc:description', 'text').flatMap(toField)

  const languages: Edit[] = descendants(root, 'dc:language')
    .slice(0, 1)
    .filter((element) => element.contentEnd < element.end)
    .map(({ contentStart, contentEnd }) => ({ start: contentStart, end: contentEnd, text: 'vi' }))
  for (const element of [root, ...descendants(root, 'dc:title', 'dc:description', 'navLabel')]) {
    if (element.attributes['xml:lang'])
      languages.push(setAttribute(source, element, 'xml:lang', 'vi'))
  }

  return draft(fields, (changed, bilingual) =>
    splice(source, [...fieldEdits(fields, changed, bilingual), ...(bilingual ? [] : languages)]),
  )
}

function toField(element: XmlElement): Field[] {
  if (element.parent?.name === 'docAuthor' || children(element).length > 0) return []
  // A description is often escaped HTML. Its paragraphs run together, for the sake of its sentences.
  const text =
    element.name === 'dc:description'
      ? decodeHTML(textOf(element).replace(/<\/?[a-z][^<>]*>/gi, ' '))
      : textOf(element)
  return field({ start: element.contentStart, end: element.contentEnd }, text, escapeText)
}
