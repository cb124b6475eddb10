import type { Range } from '../../core/text/range.ts'

export interface Piece {
  readonly text: string
  /** The index of the range that this piece is, if it is one. */
  readonly range?: number
}

/** Cuts text at ordered ranges, so that a page can mark them without building any markup. */
export function pieces(text: string, ranges: readonly Range[]): Piece[] {
  return [
    ...ranges.flatMap(({ start, end }, range) => [
      { text: text.slice(ranges[range - 1]?.end ?? 0, start) },
      { text: text.slice(start, end), range },
    ]),
    { text: text.slice(ranges.at(-1)?.end ?? 0) },
  ]
}
