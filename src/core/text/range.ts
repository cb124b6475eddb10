/** Part of a string, in UTF-16 offsets. `end` is exclusive. */
export interface Range {
  readonly start: number
  readonly end: number
}

export function slice(text: string, range: Range): string {
  return text.slice(range.start, range.end)
}

export function shift(range: Range, by: number): Range {
  return { start: range.start + by, end: range.end + by }
}

export function overlaps(a: Range, b: Range): boolean {
  return a.start < b.end && b.start < a.end
}

export function contains(outer: Range, inner: Range): boolean {
  return outer.start <= inner.start && inner.end <= outer.end
}

/** Where a global pattern matches. */
export function matchRanges(text: string, pattern: RegExp): Range[] {
  return Array.from(text.matchAll(pattern), (m) => ({ start: m.index, end: m.index + m[0].length }))
}

/** The range without the white space at its ends. */
export function trimmed(text: string, range: Range): Range {
  const part = slice(text, range)
  const start = range.end - part.trimStart().length
  return { start, end: start + part.trim().length }
}

/** Hands out a text's characters once. A claim fails if an earlier one took any of its range. */
export function claimsOn(text: string): (range: Range) => boolean {
  const taken = new Uint8Array(text.length)
  return ({ start, end }) => {
    if (taken.subarray(start, end).includes(1)) return false
    taken.fill(1, start, end)
    return true
  }
}
