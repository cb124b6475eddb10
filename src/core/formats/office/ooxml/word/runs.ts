import { child, children, descendants, textOf } from '../../../xml-tree.ts'
import type { XmlElement } from '../../../xml.ts'
import { type Inline, island, readInline } from '../../inline.ts'
import { type Markup, once } from '../../job.ts'
import { around, sourceOf } from '../../part.ts'
import { anchor, link, type Piece, verbatim } from '../../piece.ts'
import { remember } from '../../properties.ts'
import { controlKind, unbind } from './controls.ts'
import { type FieldSign, fieldPiece, foldFields } from './fields.ts'
import { renumber, runFormat, type RunPlace, type WordFormat } from './run-format.ts'
import type { Story } from './story.ts'

/** Says nothing of the text, or nothing that holds after translation. */
const noise = /^w:(pPr|rPr|proofErr|lastRenderedPageBreak|softHyphen|smartTagPr|customXmlPr)$/

export function formatAt(story: Story, place: RunPlace, properties?: XmlElement): WordFormat {
  const { part, styles, formats } = story
  const key = `${place.style ?? ''} ${place.insertion?.start ?? ''} ${sourceOf(part, properties)}`
  return remember(formats, key, () => runFormat(part, styles, properties, place))
}

/** The content of a paragraph, or of a link or control in one. */
export function piecesOf(story: Story, container: XmlElement, place: RunPlace): Piece[] {
  const { part } = story
  const inline = (pieces: readonly Piece[]): Inline =>
    readInline(pieces, formatAt(story, place), part.units)
  const tags = (outer: XmlElement, inner = outer): [Markup, Markup] => {
    const [open, close] = around(outer, inner)
    return [(job) => part.copy(open, job), (job) => part.copy(close, job)]
  }

  function itemsOf(element: XmlElement, at: RunPlace): (Piece | FieldSign)[] {
    const { name } = element
    if (noise.test(name)) return []
    if (name === 'w:r') return runItems(story, element, at)
    if (name === 'w:smartTag') return children(element).flatMap((each) => itemsOf(each, at))
    if (name === 'w:ins' || name === 'w:moveTo') {
      return children(element).flatMap((each) => itemsOf(each, { ...at, insertion: element }))
    }
    const [open, close] = tags(element)
    if (name === 'w:fldSimple') {
      const code = element.attributes['w:instr'] ?? ''
      return [fieldPiece({ code, open, result: piecesOf(story, element, at), close }, inline)]
    }
    if (/^w:(hyperlink|dir|bdo)$/.test(name))
      return [link(open, piecesOf(story, element, at), close)]
    if (name === 'w:sdt' || name === 'w:customXml') return [controlPiece(element, at)]

    const whole: Markup = (job) => {
      const [before = '', after = ''] = at.insertion
        ? around(at.insertion).map((tag) => sourceOf(part, tag))
        : []
      const copy = part.copy(element, job)
      // Text that was inserted and then deleted must stay inside both changes.
      return /^w:(del|moveFrom)$|^m:/.test(name) ? renumber(before, job) + copy + after : copy
    }
    if (name === 'm:oMath')
      return [verbatim(descendants(element, 'm:t').map(textOf).join(''), whole)]
    return [anchor(whole)]
  }

  function controlPiece(control: XmlElement, at: RunPlace): Piece {
    const content = child(control, 'w:sdtContent') ?? control
    const pieces = piecesOf(story, content, at)
    // The properties of a custom element are its first child, and belong with its opening tag.
    const properties = child(control, 'w:customXmlPr')
    const [opening, closing] = tags(control, content)
    const open = once((job, echo) => opening(job, echo) + sourceOf(part, properties))
    const close = once(closing)
    const kind = controlKind(control)
    const whole = link(open, pieces, close)
    if (kind === 'rich') return whole
    if (kind === 'data') return verbatim(whole.text, whole.markup)
    const inner = inline(pieces)
    unbind(part, control, (job) => !job.bilingual && inner.changed(job))
    return island(open, pieces, close, inner)
  }

  const items = children(container).flatMap((element) => itemsOf(element, place))
  return foldFields(items, story.openFields, inline)
}

/** A run may hold text, tabs, pictures and field signs together. Each becomes a run by itself. */
function runItems(story: Story, run: XmlElement, place: RunPlace): (Piece | FieldSign)[] {
  const format = formatAt(story, place, child(run, 'w:rPr'))
  return children(run).flatMap((element): Piece | FieldSign | [] => {
    const { name, attributes } = element
    if (noise.test(name)) return []
    const markup: Markup = (job) => format.wrap(story.part.copy(element, job), job)
    if (name === 'w:instrText') return { kind: 'code', text: textOf(element), markup }
    if (name === 'w:fldChar') {
      const type = attributes['w:fldCharType']
      return { kind: type === 'begin' || type === 'end' ? type : 'separate', text: '', markup }
    }
    if (format.kept === 'hidden') return anchor(markup)
    if (name === 'w:tab' || name === 'w:ptab') return { kind: 'gap', text: '\t', markup }
    if (name === 'w:br' || name === 'w:cr') {
      const turnsPage = /page|column/.test(attributes['w:type'] ?? '')
      return { kind: 'gap', text: '\n', markup: turnsPage ? once(markup) : markup }
    }
    if (name === 'w:sym') return verbatim('', markup)
    if (name !== 'w:t' && name !== 'w:noBreakHyphen') return anchor(markup)
    const text = name === 'w:t' ? textOf(element).replace(/[\r\n]/g, ' ') : '-'
    return format.kept ? verbatim(text, markup) : { kind: 'text', text, format, markup }
  })
}
