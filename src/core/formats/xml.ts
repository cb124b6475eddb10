import { decodeBuffer } from 'encoding-sniffer'
import { SaxesParser, type SaxesTagPlain } from 'saxes'
import { Problem } from '../problem.ts'
import type { Range } from '../text/range.ts'
import { checkDepth } from './size.ts'

/** Ranges are offsets into the source. Comments and processing instructions are not nodes. */
export type XmlNode = XmlElement | XmlText

export interface XmlElement extends Range {
  /** With the prefix that `XmlOptions.prefixes` gives its namespace, or else as written. */
  readonly name: string
  readonly attributes: Readonly<Record<string, string>>
  readonly children: readonly XmlNode[]
  readonly parent: XmlElement | undefined
  /** What lies between the two tags. Both equal `end` in `<an/>` empty-element tag. */
  readonly contentStart: number
  readonly contentEnd: number
  /** From each prefix that may be written here to the one that names are read with. */
  readonly scope: Readonly<Record<string, string>>
}

export interface XmlText extends Range {
  readonly name?: undefined
  /** With references resolved. */
  readonly text: string
}

export interface XmlOptions {
  /** From namespace to the prefix by which the caller knows it, whatever the file calls it. */
  readonly prefixes?: Readonly<Record<string, string>>
  /** Named characters besides XML's five. Those that a DTD declares are never expanded. */
  readonly entities?: Readonly<Record<string, string>>
  /** Asked of each finished element. Leaving out what is not needed keeps a huge tree small. */
  readonly keep?: (element: XmlElement) => boolean
}

type OpenElement = { -readonly [K in keyof XmlElement]: XmlElement[K] } & { children: XmlNode[] }

export function parseXml(source: string, options: XmlOptions = {}): XmlElement {
  const parser = new SaxesParser()
  Object.assign(parser.ENTITIES, options.entities)
  const open: OpenElement[] = []
  let root: XmlElement | undefined
  let parsed = 0
  const readTag = tagReader(options.prefixes)

  const addText = (text: string, end: number): void => {
    open.at(-1)?.children.push({ text, start: parsed, end })
    parsed = end
  }
  parser.on('text', (text) => addText(text, parser.position - 1))
  parser.on('cdata', (text) => addText(text, parser.position))
  parser.on('comment', () => (parsed = source.indexOf('-->', parsed + 4) + 3))
  parser.on('processinginstruction', () => (parsed = parser.position))
  parser.on('opentag', (tag) => {
    checkDepth(open.length + 1)
    const parent = open.at(-1)
    parsed = parser.position
    const start = source.lastIndexOf('<', parsed - 1)
    const { name, attributes, scope } = readTag(
      source.slice(start, parsed),
      tag,
      parent?.scope ?? {},
    )
    open.push({
      name,
      attributes,
      children: [],
      parent,
      scope,
      start,
      contentStart: parsed,
      contentEnd: parsed,
      end: parsed,
    })
  })
  parser.on('closetag', (tag) => {
    const element = (root = open.pop()!)
    element.end = parsed = parser.position
    if (!tag.isSelfClosing) element.contentEnd = source.lastIndexOf('<', parsed - 1)
    // A growing array holds spare room, which adds up over a million elements.
    element.children = element.children.slice()
    if (options.keep?.(element) ?? true) open.at(-1)?.children.push(element)
  })
  parser.on('error', (cause) => {
    const advice = 'Open it in the program that made it and save it again.'
    throw new Problem('damaged', `Its XML is damaged (${cause.message}). ${advice}`, { cause })
  })
  parser.write(source).close()
  return root!
}

type Scope = XmlElement['scope']
type Tag = Pick<XmlElement, 'name' | 'attributes' | 'scope'>

/** Most tags of a long document repeat earlier ones, and can share what was read from them. */
function tagReader(
  prefixes: XmlOptions['prefixes'],
): (text: string, tag: SaxesTagPlain, outer: Scope) => Tag {
  const recent = new Map<string, Tag>()
  return (text, tag, outer) => {
    const known = recent.get(text)
    if (known?.scope === outer) return known
    const scope = declare(outer, tag.attributes, prefixes)
    const attributes: Record<string, string> = {}
    for (const name in tag.attributes) {
      attributes[name.includes(':') ? resolve(name, scope) : name] = tag.attributes[name]!
    }
    const read = { name: resolve(tag.name, scope), attributes, scope }
    if (recent.size >= 10_000) recent.clear()
    recent.set(text, read)
    return read
  }
}

function declare(
  outer: Scope,
  attributes: Record<string, string>,
  prefixes: XmlOptions['prefixes'],
): Scope {
  let scope = outer
  for (const name in attributes) {
    if (!name.startsWith('xmlns')) continue
    const written = name.slice('xmlns:'.length)
    scope = { ...scope, [written]: prefixes?.[attributes[name]!] ?? written }
  }
  return scope
}

/** A name as it is read, from the name as it is written. */
export function resolve(name: string, scope: Scope): string {
  const colon = name.indexOf(':')
  const written = colon < 0 ? '' : name.slice(0, colon)
  const known = scope[written] ?? written
  if (known === written) return name
  return (known && `${known}:`) + name.slice(colon + 1)
}

export function decodeXml(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  return decodeBuffer(buffer, { defaultEncoding: 'utf-8' })
}

/** As UTF-8, and declared so. */
export function encodeXml(source: string): Uint8Array {
  return Buffer.from(source.replace(/^(<\?xml[^>]*encoding\s*=\s*["'])(?!utf-8)[^"']*/i, '$1UTF-8'))
}

const references: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }
const reference = (sign: string): string => references[sign] ?? `&#${sign.charCodeAt(0)};`
const outsideXml = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu

/** Drops the few characters that XML cannot hold at all. */
export function escapeText(text: string): string {
  return text.replace(outsideXml, '').replace(/[&<>\r]/g, reference)
}

/** Safe between either kind of quotes. */
export function escapeAttribute(text: string): string {
  return escapeText(text).replace(/["'\t\n]/g, reference)
}
