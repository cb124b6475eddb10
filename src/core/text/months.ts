import { matchRanges } from './range.ts'
import type { Edit } from './splice.ts'

const MONTHS =
  'January February March April May June July August September October November December'.split(' ')
export const SHORT_MONTH = `(?:${MONTHS.map((month) => month.slice(0, 3)).join('|')}|Sept)`
const SHORT = `(?!May)${SHORT_MONTH}`
const IN_A_DATE = new RegExp(
  String.raw`\b${SHORT}\.?(?=[\s-]\d)|(?<=\d(?:st|nd|rd|th)?[\s-])${SHORT}(?![\p{L}\p{M}])`,
  'giu',
)
const DAY_SUFFIX = new RegExp(
  String.raw`(?<=\b${SHORT_MONTH}[a-z]*\.? \d\d?)(?:st|nd|rd|th)\b`,
  'g',
)

export function monthNumber(short: string): number {
  const start = short.slice(0, 3).toLowerCase()
  return MONTHS.findIndex((month) => month.toLowerCase().startsWith(start)) + 1
}

/** Spells out the months of dates. A small model takes `30 Sep` and `30 Dec` for January. */
export function monthEdits(text: string): Edit[] {
  return Array.from(text.matchAll(IN_A_DATE), ({ 0: short, index }) => ({
    start: index,
    end: index + short.length,
    text: MONTHS[monthNumber(short) - 1]!,
  }))
}

/** `March 24th` is a date, which models know better as `March 24`. */
export function dayEdits(text: string): Edit[] {
  return matchRanges(text, DAY_SUFFIX).map((suffix) => ({ ...suffix, text: '' }))
}
