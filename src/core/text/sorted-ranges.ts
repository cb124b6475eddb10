import type { Range } from './range.ts'

/** The index of the first item that passes a test which, once passed, stays passed. */
export function firstIndex<T>(items: readonly T[], passes: (item: T) => boolean): number {
  let low = 0
  let high = items.length
  while (low < high) {
    const middle = (low + high) >>> 1
    if (passes(items[middle]!)) high = middle
    else low = middle + 1
  }
  return low
}

/** Of items whose ranges are in order and apart, those that overlap a range. */
export function overlapping<T>(items: readonly T[], range: Range, of: (item: T) => Range): T[] {
  return items.slice(
    firstIndex(items, (item) => of(item).end > range.start),
    firstIndex(items, (item) => of(item).start >= range.end),
  )
}

export function outerFirst(a: Range, b: Range): number {
  return a.start - b.start || b.end - a.end
}

/** The first of the items that score highest. */
export function best<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let winner: T | undefined
  let top = -Infinity
  for (const item of items) {
    const value = score(item)
    if (value > top) [winner, top] = [item, value]
  }
  return winner
}
