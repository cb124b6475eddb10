import { hasText, type Inline, isSpan, leaf, plainText, span, verbatim } from '../inline/inline.ts'
import { noteAttributes, type TagEdits } from './attributes.ts'
import { isBlock, isKept, isMarker, isStyle, plainHolders, valueOf } from './elements.ts'
import type { Element, HtmlNode, Stop } from './pair-tags.ts'
import type { Tag } from './tags.ts'

export const stop: Stop = { kind: 'stop', plain: 0 }

/** Appends nodes to `flow` as running text with stops, and notes their attributes. */
export function addFlow(
  nodes: readonly HtmlNode[],
  flow: (Inline | Stop)[],
  edits: TagEdits,
): void {
  for (const node of nodes) {
    if (node.kind === 'element') addElement(node, flow, edits)
    else if ('name' in node) {
      noteAttributes(node, edits)
      if (node.name === 'br') addBreak(node, flow)
      else flow.push(isBlock(node) ? stop : leaf('anchor', node))
    } else flow.push(node)
  }
}

/** Two breaks in a row are how many pages end a paragraph. */
function addBreak(tag: Tag, flow: (Inline | Stop)[]): void {
  const last = flow.findLast(({ kind }) => kind !== 'space')
  flow.push(last?.kind === 'break' ? stop : leaf('break', tag))
}

function addElement(element: Element, flow: (Inline | Stop)[], edits: TagEdits): void {
  const { tag, nodes, content } = element
  if (isKept(tag)) {
    if (['textarea', 'iframe'].includes(tag.name)) noteAttributes(tag, edits)
    const isUnseen = ['script', 'style', 'iframe', 'rt', 'rp'].includes(tag.name)
    flow.push(hasBlock(element) ? stop : verbatim(element, isUnseen ? '' : textIn(nodes)))
    return
  }

  noteAttributes(tag, edits)
  const plain = Number(plainHolders.has(tag.name))
  const from = flow.length
  if (isBlock(tag) || (plain && textIn(nodes).trim())) {
    flow.push({ kind: 'stop', plain })
    addFlow(nodes, flow, edits)
    flow.push({ kind: 'stop', plain: -plain })
    return
  }

  // The start tag's place is kept, in case the element turns out to hold a stop.
  flow.push(leaf('anchor', tag))
  addFlow(nodes, flow, edits)
  if (flow.findLastIndex((item, index) => index === from || item.kind === 'stop') > from) {
    flow[from] = stop
    flow.push(stop)
    return
  }
  const children = flow.splice(from).slice(1) as Inline[]
  if (isNoteMark(element, children)) {
    flow.push(leaf('anchor', element))
    return
  }
  // Verse is often `<span>line<br></span>`, styled as a block: the break must stay inside.
  const last = children.findLastIndex(({ kind }) => kind !== 'space')
  const lineEnd =
    children[last]?.kind === 'break' && children.some(hasText)
      ? children.splice(last)[0]
      : undefined
  const inner = { start: content.start, end: lineEnd?.start ?? content.end }
  const kind = isStyle(tag) && !lineEnd ? 'style' : 'link'
  flow.push(...span(kind, element, inner, children), ...(lineEnd ? [stop] : []))
}

/** `[3]` or `†`, raised and linked, or named as a note mark or page number. */
function isNoteMark({ tag, nodes }: Element, children: readonly Inline[]): boolean {
  const inner = nodes.flatMap((node) => (node.kind === 'element' ? node.tag.name : []))
  const isRaisedLink =
    tag.name === 'sup' ? inner.includes('a') : tag.name === 'a' && inner.includes('sup')
  const isJump = valueOf(tag, 'href').includes('#') && !children.some(isSpan)
  if (!isMarker(tag) && !isRaisedLink && !isJump) return false
  const text = plainText(children).trim()
  if (isMarker(tag) || isRaisedLink)
    return !/\p{L}{3}/u.test(text.replace(/\b(page|note|[ivxlc]+)\b/gi, ''))
  return /^(\[\w{1,3}\]|[*†‡¶#↩]+\ufe0e?)$/.test(text)
}

function hasBlock(node: HtmlNode): boolean {
  if (node.kind === 'element') return isBlock(node.tag) || node.nodes.some(hasBlock)
  return 'name' in node && isBlock(node)
}

function textIn(nodes: readonly HtmlNode[]): string {
  return nodes
    .map((node) => {
      if (node.kind === 'element') return node.tag.name === 'annotation' ? '' : textIn(node.nodes)
      return 'name' in node || node.kind === 'stop' ? '' : plainText([node])
    })
    .join('')
}
