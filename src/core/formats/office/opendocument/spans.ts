import { textOf } from '../../xml-tree.ts'
import type { XmlElement, XmlNode } from '../../xml.ts'
import { island, readInline } from '../inline.ts'
import { type Markup, once } from '../job.ts'
import { around, contentOf, sourceOf } from '../part.ts'
import { anchor, link, type Piece, verbatim } from '../piece.ts'
import type { Context, Place, SpanFormat } from './context.ts'
import { spanFormat } from './span-format.ts'

const holdsOwnText =
  /^(draw|dr3d):|^office:annotation$|^text:(note|ruby|number|script|hidden-text|note-ref)$/
const showsProse = /^text:((bookmark|reference|sequence)-ref|text-input|placeholder|chapter)$/
const mayRepeat =
  /^(presentation:|text:(page-|.*-ref$|date$|time$|sheet-name$|file-name$|chapter$))/
const mostSpaces = 1000

/** The content of a paragraph. */
export function piecesOf(context: Context, outermost: Place): Piece[] {
  const { part } = context
  let afterSpace = true

  function read(container: XmlElement, place: Place): Piece[] {
    const format = spanFormat(context, place)
    return container.children.flatMap((node) => readNode(node, place, format))
  }

  function readNode(node: XmlNode, place: Place, format: SpanFormat): Piece | Piece[] {
    const markup: Markup = (job) => format.tags.join(part.copy(node, job))
    if (node.name === 'text:span') return read(node, { ...place, spans: [...place.spans, node] })
    if (node.name === 'text:soft-page-break') return []
    if (format.kept === 'hidden') return anchor(markup)
    if (node.name !== undefined && node.name !== 'text:s')
      return readElement(node, place, format, markup)

    let text: string
    if (node.name === undefined) {
      text = node.text.replace(/[ \t\r\n]+/g, ' ').replace(afterSpace ? /^ / : /^$/, '')
      if (text) afterSpace = text.endsWith(' ')
    } else {
      text = ' '.repeat(Math.min(Math.abs(Number(node.attributes['text:c'] ?? 1)), mostSpaces))
      afterSpace = false
    }
    return format.kept ? verbatim(text, markup) : { kind: 'text', text, format, markup }
  }

  function readElement(
    element: XmlElement,
    place: Place,
    format: SpanFormat,
    markup: Markup,
  ): Piece {
    const { name } = element
    const [start, end] = around(element)
    const open: Markup = (job) => format.vietnameseTags(job)[0] + part.copy(start, job)
    const close: Markup = (job) => sourceOf(part, end) + format.vietnameseTags(job)[1]
    const inner = { paragraph: place.paragraph, cascade: format.cascade, spans: [], bare: true }
    if (name === 'text:a') return link(open, read(element, inner), close)
    if (name === 'text:meta' || name === 'loext:content-control')
      return link(once(open), read(element, inner), once(close))

    const text = holdsOwnText.test(name) ? '' : textOf(element)
    const only = (tags: Markup): Markup => (mayRepeat.test(name) ? tags : once(tags))
    if (showsProse.test(name) && /\p{L}{2}/u.test(text)) {
      const pieces = read(element, inner)
      return island(
        only(open),
        pieces,
        only(close),
        readInline(pieces, spanFormat(context, inner), part.units),
      )
    }
    if (text || name === 'text:tab' || name === 'text:line-break') afterSpace = false
    if (name === 'text:tab') return { kind: 'gap', text: '\t', markup }
    if (name === 'text:line-break') return { kind: 'gap', text: '\n', markup }
    if (mayRepeat.test(name)) return verbatim(text, markup)
    // A second caption number would count on, so an echo has only its text.
    const shown = (): string => format.tags.join(sourceOf(part, contentOf(element)))
    return text
      ? verbatim(text, (job, echo) => (echo ? shown() : markup(job, echo)))
      : anchor(markup)
  }

  return read(outermost.paragraph, outermost)
}
