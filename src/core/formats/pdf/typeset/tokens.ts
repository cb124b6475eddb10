import type { PDFDict } from '@cantoo/pdf-lib'
import { markTree, type MarkNode } from '../../mark-tree.ts'
import type { TextUnit } from '../../text-unit.ts'
import type { Piece, Style } from '../markup.ts'
import { sum } from '../statistics.ts'
import type { Story } from '../stories.ts'

/** Text in one style, or a copied piece. */
export interface Chunk {
  readonly content: string | Piece
  readonly style: Style
  readonly annotation?: PDFDict
}

/** What a line cannot be broken in. */
export interface Token {
  readonly chunks: Chunk[]
  /** What stands before it, unless it starts a line: a space, or the gap in a formula. */
  readonly lead?: Chunk | number
}

/** A translation's tokens, shared among the story's parts as the English was. */
export function tokensOf(story: Story, translation: TextUnit): Token[][] {
  const tokens: Token[] = []
  let lead: Token['lead'] = 0
  const add = (chunk: Chunk): void => {
    if (lead === undefined) tokens.at(-1)!.chunks.push(chunk)
    else tokens.push({ chunks: [chunk], lead })
    lead = undefined
  }

  const visit = (node: MarkNode, outer: Omit<Chunk, 'content'>): void => {
    if (typeof node === 'string') {
      for (const [content] of node
        .normalize()
        .matchAll(/[^\S\u00a0]+|(?:\u00a0|[^\s/—]){1,40}[/—]*|[/—]+/gu)) {
        if (/^[^\S\u00a0]/.test(content)) lead = { ...outer, content: ' ' }
        else add({ ...outer, content })
        // A long address may break after a slash, or anywhere rather than shrink its paragraph.
        if (/.{3}[/—]$|.{40}/.test(content)) lead ??= 0
      }
      return
    }
    const {
      style = outer.style,
      annotation = outer.annotation,
      pieces,
    } = story.markup[node.mark.id]!
    if (!pieces) for (const child of node.children) visit(child, { style, annotation })
    for (const [index, piece] of (pieces ?? []).entries()) {
      if (index > 0) lead = piece.gap
      add({ content: piece, style, annotation: annotation ?? innerAnnotation(node, story) })
    }
  }
  for (const node of markTree(translation)) visit(node, { style: story.parts[0]!.style })

  const length = ({ chunks }: Token): number =>
    1 +
    sum(chunks, ({ content }) => (typeof content === 'string' ? content.length : content.letters))
  const ratio = sum(tokens, length) / sum(story.parts, ({ text }) => text.length)
  let [next, room] = [0, 0]
  return story.parts.map((part, index) => {
    const start = next
    room += index === story.parts.length - 1 ? Infinity : ratio * part.text.length
    while (next < tokens.length && length(tokens[next]!) / 2 < room) room -= length(tokens[next++]!)
    return tokens.slice(start, next)
  })
}

/** A link on only a part of a formula or address covers all of it. */
function innerAnnotation(node: MarkNode, story: Story): PDFDict | undefined {
  if (typeof node === 'string') return undefined
  const own = story.markup[node.mark.id]!.annotation
  return own ?? node.children.map((child) => innerAnnotation(child, story)).find(Boolean)
}
