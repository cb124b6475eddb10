import { version } from '../../../../package.json'
import { checkSignature } from '../../formats/signature.ts'
import { child, children } from '../../formats/xml-tree.ts'
import {
  decodeXml,
  escapeText,
  parseXml,
  type XmlElement,
  type XmlNode,
} from '../../formats/xml.ts'
import { Problem } from '../../problem.ts'
import type { Correction } from './memory.ts'

/** These hold the original file's markup, not the sentence's words. */
const CODES = new Set(['bpt', 'ept', 'it', 'ph', 'ut'])

function wordsIn(node: XmlNode): string {
  if (node.name === undefined) return node.text
  return CODES.has(node.name) ? '' : node.children.map(wordsIn).join('')
}

function segment(unit: XmlElement, language: RegExp): string {
  // TMX 1.1 and 1.2 say `lang`.
  const variant = children(unit, 'tuv').find(({ attributes }) =>
    language.test(attributes['xml:lang'] ?? attributes.lang ?? ''),
  )
  const text = child(variant, 'seg')
  return text
    ? wordsIn(text)
        .normalize('NFC')
        .replace(/[ \t\r\n]+/g, ' ')
        .trim()
    : ''
}

/** The English and Vietnamese of each unit that has both, without inline tags. */
export function readTmx(bytes: Uint8Array): Correction[] {
  checkSignature(bytes, 'tmx')
  const xml = decodeXml(bytes)
  if (!/<(?:\w+:)?tmx[\s/>]/.test(xml))
    throw new Problem('misnamed', 'This is not a TMX file. Export the memory as TMX.')
  const corrections: Correction[] = []
  parseXml(xml, {
    prefixes: { 'http://www.lisa.org/tmx14': '' },
    keep(element) {
      if (element.name !== 'tu') return true
      const [english, vietnamese] = [
        segment(element, /^eng?(?:$|[-_])/i),
        segment(element, /^vie?(?:$|[-_])/i),
      ]
      if (english && vietnamese) corrections.push({ english, vietnamese })
      return false
    },
  })
  if (corrections.length === 0)
    throw new Problem('no-text', 'It holds no pair of English and Vietnamese sentences.')
  return corrections
}

/** TMX 1.4, a line at a time. */
export function* writeTmx(corrections: Iterable<Correction>): Generator<string> {
  const variant = (language: string, text: string): string =>
    `<tuv xml:lang="${language}"><seg>${escapeText(text)}</seg></tuv>`
  yield '<?xml version="1.0" encoding="UTF-8"?>\n<tmx version="1.4">\n'
  yield `<header creationtool="Dịch" creationtoolversion="${version}" segtype="sentence" o-tmf="Dịch" adminlang="en" srclang="en" datatype="plaintext"/>\n<body>\n`
  for (const { english, vietnamese } of corrections)
    yield `<tu>${variant('en', english)}${variant('vi', vietnamese)}</tu>\n`
  yield '</body>\n</tmx>\n'
}
