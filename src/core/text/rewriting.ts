import type { Range } from './range.ts'
import { firstIndex } from './sorted-ranges.ts'
import { type Edit, splice } from './splice.ts'

/** An edited text that remembers where everything went. */
export interface Rewriting {
  readonly text: string
  /** Where an edit's own text landed. */
  placeOf(edit: Edit): Range
  /** A range that ends inside an edit grows to cover it. */
  forward(range: Range): Range
  back(range: Range): Range
}

function carry(range: Range, from: readonly Range[], to: readonly Range[]): Range {
  const past = (at: number, i: number): number => (i < 0 ? at : at - from[i]!.end + to[i]!.end)
  const first = firstIndex(from, ({ end }) => end > range.start)
  const last = firstIndex(from, ({ start }) => start >= range.end) - 1
  const startsInside = first < from.length && from[first]!.start <= range.start
  const start = startsInside ? to[first]!.start : past(range.start, first - 1)
  const end = last >= 0 && from[last]!.end >= range.end ? to[last]!.end : past(range.end, last)
  return { start, end: Math.max(start, end) }
}

export function rewrite(original: string, edits: readonly Edit[]): Rewriting {
  const before = edits.toSorted((a, b) => a.start - b.start || a.end - b.end)
  let growth = 0
  const after = before.map(({ start, end, text }) => {
    const place = { start: start + growth, end: start + growth + text.length }
    growth = place.end - end
    return place
  })
  return {
    text: splice(original, before),
    placeOf: (edit) => after[before.indexOf(edit)]!,
    forward: (range) => carry(range, before, after),
    back: (range) => carry(range, after, before),
  }
}
