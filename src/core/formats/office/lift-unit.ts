import type { Mark, TextUnit } from '../text-unit.ts'
import { sequence } from './job.ts'
import {
  type Fixed,
  gapSign,
  type Link,
  original,
  type Piece,
  plainText,
  type RunFormat,
} from './piece.ts'
import { splitEdges, tidy } from './tidy-pieces.ts'

/** A paragraph or a link. Its commonest plain format needs no mark. */
export interface Scope {
  readonly base: RunFormat
}

/** What a mark stands for. A style holds only within the scope that it was found in. */
export type Meaning =
  | { readonly kind: 'style'; readonly format: RunFormat; readonly scope: Scope }
  | (Pick<Link, 'kind' | 'open' | 'close'> & Scope & { readonly words: string })
  | Fixed

export interface Lifted extends Scope {
  readonly unit: TextUnit
  /** By mark id. */
  readonly meanings: readonly Meaning[]
  readonly gaps: readonly Fixed[]
}

/** Turns tidy pieces into text and marks. `plain` is the format of a run with no properties. */
export function liftUnit(pieces: readonly Piece[], plain: RunFormat): Lifted {
  let text = ''
  const marks: { -readonly [K in keyof Mark]: Mark[K] }[] = []
  const meanings: Meaning[] = []
  const gaps: Fixed[] = []

  function mark(kind: Mark['kind'], meaning: Meaning, start = text.length): (typeof marks)[0] {
    marks.push({ kind, id: meanings.push(meaning) - 1, start, end: start })
    return marks.at(-1)!
  }

  function add(inside: readonly Piece[], scope: Scope): void {
    let style: { key: string; mark: (typeof marks)[0] } | undefined
    for (const piece of inside) {
      if (piece.kind === 'text') {
        const { format } = piece
        const words = piece.text.trim()
        const start = text.length + piece.text.indexOf(words)
        text += piece.text
        if (!words) continue
        if (format.key === scope.base.key) style = undefined
        else if (format.key !== style?.key) {
          style = { key: format.key, mark: mark('style', { kind: 'style', format, scope }, start) }
        }
        if (style) style.mark.end = start + words.length
      } else if (piece.kind === 'link') {
        addLink(piece, scope)
        style = undefined
      } else if (piece.kind === 'gap') {
        gaps.push(piece)
        text += gapSign(piece)
      } else {
        const added = mark(piece.kind, piece)
        if (piece.kind === 'verbatim') text += piece.text.replace(/[\t\r\n]/g, ' ')
        added.end = text.length
      }
    }
  }

  function addLink({ kind, open, close, pieces: inside }: Link, outer: Scope): void {
    const [head, body, tail] = splitEdges(tidy(inside))
    const spaces = (edge: Piece[]): Piece[] => edge.filter((piece) => piece.kind !== 'anchor')
    const anchors = (edge: Piece[]): Piece[] => edge.filter((piece) => piece.kind === 'anchor')
    const meaning = {
      kind,
      open: sequence([open, original(anchors(head))]),
      close: sequence([original(anchors(tail)), close]),
      base: baseFormat(body) ?? outer.base,
      words: plainText(body.filter((piece) => piece.kind === 'text')).trim(),
    }
    add(spaces(head), outer)
    const added = mark(kind, meaning)
    add(body, meaning)
    added.end = text.length
    add(spaces(tail), outer)
  }

  const scope = { base: baseFormat(pieces) ?? plain }
  add(pieces, scope)
  return Object.assign(scope, { unit: { text, marks }, meanings, gaps })
}

/** The simplest of the formats that cover a fair share of the text. */
function baseFormat(pieces: readonly Piece[]): RunFormat | undefined {
  const shares = new Map<string, { format: RunFormat; length: number }>()
  let most = 0
  for (const piece of pieces) {
    if (piece.kind !== 'text') continue
    const share = shares.get(piece.format.key) ?? { format: piece.format, length: 0 }
    share.length += piece.text.trim().length
    shares.set(piece.format.key, share)
    most = Math.max(most, share.length)
  }
  return [...shares.values()]
    .filter(({ length }) => length >= most / 4)
    .sort((a, b) => a.format.key.length - b.format.key.length || b.length - a.length)[0]?.format
}
