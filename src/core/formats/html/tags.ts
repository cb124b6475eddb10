import { decodeHTML, decodeHTMLAttribute } from 'entities'
import { Tokenizer } from 'htmlparser2'
import { type Range, shift, slice } from '../../text/range.ts'
import { type Leaf, leaf, scan } from '../inline/inline.ts'

export interface Tag extends Range {
  readonly kind: 'start-tag' | 'end-tag' | 'empty-tag'
  /** In lower case, without a namespace prefix. */
  readonly name: string
  readonly attributes: ReadonlyMap<string, Attribute>
}

/** The range covers the name and the value. */
export interface Attribute extends Range {
  readonly value: string
}

const noAttributes = new Map<string, Attribute>()
const space = /^[ \t\r\n\f]+|[ \t\r\n\f]{2,}|[\t\r\n\f]| $/g

/**
 * The tags and text of a range, in the order of the file. A browser's tree will not do for
 * splicing: it moves, repeats and merges the nodes of sloppy pages. Comments become anchors.
 */
export function readTags(source: string, range: Range, isXml = false): (Tag | Leaf)[] {
  const html = slice(source, range)
  const found: (Tag | Leaf)[] = []
  let done = 0
  /** Where a token is in the file. What the tokenizer passed over before it is an anchor. */
  const take = (start: number, end: number): Range => {
    if (start > done) found.push(leaf('anchor', shift({ start: done, end: start }, range.start)))
    done = end
    return shift({ start, end }, range.start)
  }
  const nameAt = (start: number, end: number): string =>
    html
      .slice(start, end)
      .toLowerCase()
      .replace(/^(?!o:).*:/, '')

  let tag = { start: 0, name: '' }
  let attributes: Map<string, Attribute> | undefined
  let attribute = { start: 0, name: '', raw: '' }
  const endTag = (kind: Tag['kind']) => (last: number) => {
    const { start, end } = take(tag.start, last + 1)
    found.push({ kind, start, end, name: tag.name, attributes: attributes ?? noAttributes })
    attributes = undefined
  }
  const ignore = (): void => undefined

  const tokenizer = new Tokenizer(
    { xmlMode: isXml, decodeEntities: false, recognizeSelfClosing: true },
    {
      ontext(start, end) {
        if (start < done) return
        const place = take(start, end)
        for (const inline of scan(source, place, space, decodeText, (_, at) => [
          leaf('space', at),
        ])) {
          found.push(inline)
        }
      },
      oncdata(start, end, brackets) {
        if (!isXml) return
        const text = html.slice(start, end - brackets).replace(/\s+/g, ' ')
        const place = take(start - '<![CDATA['.length, end + 1)
        found.push(leaf('text', place, text))
      },
      onopentagname(start, end) {
        tag = { start: start - 1, name: nameAt(start, end) }
      },
      onattribname(start, end) {
        attribute = { start, name: html.slice(start, end).toLowerCase(), raw: '' }
      },
      onattribdata(start, end) {
        attribute.raw += html.slice(start, end)
      },
      onattribend(_quote, end) {
        const { name, raw } = attribute
        const start = range.start + attribute.start
        attributes ??= new Map()
        if (attributes.has(name)) return
        attributes.set(name, { start, end: range.start + end, value: decodeHTMLAttribute(raw) })
      },
      onopentagend: endTag('start-tag'),
      onselfclosingtag: endTag('empty-tag'),
      onclosetag(start, end) {
        const last = html.indexOf('>', end)
        tag = {
          start: html.lastIndexOf('<', start),
          name: nameAt(start, end),
        }
        if (last >= 0) endTag('end-tag')(last)
      },
      onend: () => take(html.length, html.length),
      onattribentity: ignore,
      ontextentity: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
    },
  )
  tokenizer.write(html)
  tokenizer.end()
  return found
}

/** Soft hyphens are dropped: they would hide English words from the model. */
function decodeText(raw: string): string {
  return decodeHTML(raw)
    .replaceAll('\xad', '')
    .replace(/[\t\r\n]/g, ' ')
}
