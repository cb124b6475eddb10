import type { Range } from '../../text/range.ts'
import { type Inline } from '../inline/inline.ts'
import { checkDepth } from '../size.ts'
import { isBlock, isKept, selfEnding, voids } from './elements.ts'
import type { Tag } from './tags.ts'

export type Token = Tag | Inline | (Stop & Range)
export type HtmlNode = Element | Token

/** A place where a sentence cannot go on. */
export interface Stop {
  readonly kind: 'stop'
  /** 1 where an element that holds only plain text starts, and -1 where it ends. */
  readonly plain: number
}

export interface Element extends Range {
  readonly kind: 'element'
  readonly tag: Tag
  readonly content: Range
  readonly nodes: readonly HtmlNode[]
  /** The levels of elements in it, counting itself. */
  readonly height: number
}

/**
 * Makes an element of each start tag that has an end. Other tags stay in the list, so that a page
 * with a thousand unclosed `<font>` tags is flat, and nothing changes its place.
 */
export function pairTags(tokens: readonly Token[]): HtmlNode[] {
  const nodes: HtmlNode[] = []
  const open: { tag: Tag; index: number }[] = []
  const counts = new Map<string, number>()
  const count = (name: string, by: number): unknown =>
    counts.set(name, (counts.get(name) ?? 0) + by)

  const close = (endTag?: Tag): void => {
    const { tag, index } = open.pop()!
    count(tag.name, -1)
    if (!endTag && !isKept(tag)) return
    const inner = nodes.splice(index).slice(1)
    const content = { start: tag.end, end: inner.at(-1)?.end ?? tag.end }
    const heights = inner.map((node) => (node.kind === 'element' ? node.height : 0))
    const height = 1 + heights.reduce((a, b) => Math.max(a, b), 0)
    checkDepth(height)
    const end = endTag?.end ?? content.end
    nodes.push({ kind: 'element', start: tag.start, end, tag, content, nodes: inner, height })
  }

  for (const token of tokens) {
    if (token.kind === 'end-tag' && counts.get(token.name)) {
      while (open.at(-1)!.tag.name !== token.name) close()
      close(token)
      continue
    }
    if (token.kind === 'start-tag' && !voids.has(token.name)) {
      const last = open.at(-1)?.tag.name ?? ''
      if (
        last === 'p'
          ? isBlock(token) && token.name !== 'button'
          : last === token.name && selfEnding.has(last)
      )
        close()
      open.push({ tag: token, index: nodes.length })
      count(token.name, 1)
    }
    nodes.push(token)
  }
  while (open.length > 0) close()
  return nodes
}
