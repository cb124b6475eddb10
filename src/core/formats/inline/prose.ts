import type { Range } from '../../text/range.ts'
import type { Mark, TextUnit } from '../text-unit.ts'
import { hasText, type Inline, isBlank, isSpan, type Span } from './inline.ts'

/** A unit, and the part of the file that its translation replaces. */
export interface Prose extends Range {
  readonly unit: TextUnit
  /** With any tags that enclose it all. */
  readonly whole: Range
  /** The end of any note marks that follow the text. */
  readonly tail: number
  /** By mark id. */
  readonly markup: readonly Markup[]
  /** How each line break of the unit was written. */
  readonly breaks: readonly Range[]
}

/** A verbatim part or an anchor is all in `open`. */
export interface Markup {
  readonly open: Range
  readonly close?: Range
  /** An anchor that had a space on both sides, of which the unit keeps one. */
  readonly spaced?: boolean
}

/**
 * Nothing if there is no word to translate. What lies around the words, and any tags that enclose
 * them all, stay in the file and are no part of the unit.
 */
export function toProse(inlines: readonly Inline[]): Prose | undefined {
  if (!hasWords(inlines)) return undefined
  let inner = trim(inlines)
  const whole = extent(inner)
  let last = inlines.findLast((inline) => !isBlank(inline))!
  while (inner.length === 1 && inner[0] === last && isSpan(last)) {
    inner = trim(last.children)
    last = last.children.findLast((inline) => !isBlank(inline))!
  }

  const marks: { -readonly [K in keyof Mark]: Mark[K] }[] = []
  const markup: Markup[] = []
  const breaks: Range[] = []
  let text = ''
  // White space waits for the next word, which keeps it out of the edges of marks.
  let gap = ''
  let waiting: number[] = []

  const addMark = (kind: Mark['kind'], tags: Markup): number => {
    markup.push(tags)
    return marks.push({ kind, id: marks.length, start: text.length, end: text.length }) - 1
  }
  const addText = (words: string): void => {
    if (text) text += gap
    for (const id of waiting) marks[id]!.start = marks[id]!.end = text.length
    text += words
    gap = ''
    waiting = []
  }

  const add = (inline: Inline): void => {
    if (isSpan(inline)) {
      const { tags, children } = foldEdges(inline)
      const id = addMark(inline.kind, tags)
      waiting.push(id)
      children.forEach(add)
      marks[id]!.end = text.length
    } else if (inline.kind === 'anchor') {
      const id = addMark('anchor', { open: inline })
      if (gap) waiting.push(id)
    } else if (inline.kind === 'space') {
      const id = waiting.at(-1) ?? -1
      if (marks[id]?.kind === 'anchor') markup[id] = { ...markup[id]!, spaced: true }
      gap ||= ' '
    } else if (inline.kind === 'break') {
      // Anchors before a break stay on their line.
      waiting = waiting.filter((id) => marks[id]!.kind !== 'anchor')
      gap = `${gap.replace(' ', '')}\n`
      breaks.push(inline)
    } else if (inline.kind === 'verbatim') {
      const id = addMark('verbatim', { open: inline })
      waiting.push(id)
      addText(inline.text)
      marks[id]!.end = text.length
    } else addText(inline.text)
  }
  inner.forEach(add)

  const { start, end } = extent(inner)
  return { start, end, whole, tail: last.end, unit: { text, marks }, markup, breaks }
}

function extent(inlines: readonly Inline[]): Range {
  return { start: inlines[0]!.start, end: inlines.at(-1)!.end }
}

/** Without the white space and anchors at either end. */
export function trim(inlines: readonly Inline[]): Inline[] {
  return inlines.slice(inlines.findIndex(hasText), inlines.findLastIndex(hasText) + 1)
}

/** An icon at the edge of a link travels with the link's tag. */
function foldEdges(span: Span): { tags: Markup; children: Inline[] } {
  const children = trim(span.children)
  const before = span.children.slice(0, span.children.indexOf(children[0]!))
  const after = span.children.slice(before.length + children.length)

  const folds = (edge: Inline[]): boolean => span.kind === 'link' && !edge.every(isBlank)
  const start = folds(before) ? children[0]!.start : span.content.start
  const end = folds(after) ? children.at(-1)!.end : span.content.end
  const outside = (edge: Inline[]): Inline[] =>
    folds(edge) ? edge.filter(({ kind }) => kind === 'space') : edge
  return {
    tags: { open: { start: span.start, end: start }, close: { start: end, end: span.end } },
    children: [...outside(before), ...children, ...outside(after)],
  }
}

export function hasWords(inlines: readonly Inline[]): boolean {
  return inlines.some((inline) =>
    isSpan(inline)
      ? hasWords(inline.children)
      : inline.kind === 'text' && /[\p{L}\d]/u.test(inline.text),
  )
}
