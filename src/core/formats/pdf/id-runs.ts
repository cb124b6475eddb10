/** A set of whole numbers. The glyphs of a paragraph are mostly drawn together, so are one run. */
export type IdRuns = readonly (readonly [first: number, last: number])[]

export function toRuns(ids: readonly number[]): IdRuns {
  const all = new Set(ids)
  const sorted = [...all].sort((a, b) => a - b)
  const lasts = sorted.filter((id) => !all.has(id + 1))
  return sorted.filter((id) => !all.has(id - 1)).map((first, run) => [first, lasts[run]!])
}

export function idsIn(runs: IdRuns): number[] {
  return runs.flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, offset) => first + offset),
  )
}
