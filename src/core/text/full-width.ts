import { matchRanges, type Range, slice } from './range.ts'
import { overlapping } from './sorted-ranges.ts'
import { splice } from './splice.ts'

/**
 * Full-width English, as a Japanese or Chinese keyboard types it, in plain letters. Offsets still
 * hold. Signs and digits with no letter beside them may belong to that language, and stay.
 */
export function narrowed(text: string, kept: readonly Range[]): string {
  const runs = matchRanges(text, /[！-～](?:[ \u3000]?[！-～])*/g).filter(
    (run) => /\p{L}/u.test(slice(text, run)) && overlapping(kept, run, (r) => r).length === 0,
  )
  return splice(
    text,
    runs.map((run) => ({ ...run, text: slice(text, run).normalize('NFKC') })),
  )
}
