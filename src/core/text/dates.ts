import { matchRanges, slice } from './range.ts'
import type { Edit } from './splice.ts'

export const MONTHS =
  'January February March April May June July August September October November December'.split(' ')
export const SHORT_MONTH = `(?:${MONTHS.map((month) => month.slice(0, 3)).join('|')}|Sept)`
const SHORT = `(?!May)${SHORT_MONTH}`
/** Away from a number, `Jan` may be a name. */
const MONTH_IN_A_DATE = new RegExp(
  String.raw`\b${SHORT}\.?(?=[\s-]\d)|(?<=\d(?:st|nd|rd|th)?[\s-])${SHORT}(?![\p{L}\p{M}])`,
  'giu',
)
const DAY_SUFFIX = new RegExp(
  String.raw`(?<=\b${SHORT_MONTH}[a-z]*\.? \d\d?)(?:st|nd|rd|th)\b`,
  'g',
)

function indexOfShort(short: string, names: readonly string[]): number {
  return names.findIndex((name) => name.toLowerCase().startsWith(short.slice(0, 3).toLowerCase()))
}

export function monthNumber(short: string): number {
  return indexOfShort(short, MONTHS) + 1
}

export const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ')
const SHORT_DAY = String.raw`\b(?:Sun|Mon|Tues?|Wed|Thu(?:rs?)?|Fri|Sat)\b`
const DATE_OR_TIME = String.raw`${SHORT_MONTH}[a-z]*\.? \d|\d\d?(?:(?:st|nd|rd|th)? ${SHORT_MONTH}|[:/]\d| ?[ap]m\b)`
const THROUGH = '(?: ?[-–/&] ?|, | to | and | or )'
/** Alone, `Sun` may be the sun and `Thu` a name. */
const DAY_IN_A_DATE = new RegExp(
  String.raw`${SHORT_DAY}(?:\.?(?=,? (?:${DATE_OR_TIME}))|(?=${THROUGH}${SHORT_DAY}))|(?<=${SHORT_DAY}${THROUGH})${SHORT_DAY}`,
  'g',
)

function spellOut(text: string, pattern: RegExp, names: readonly string[]): Edit[] {
  return Array.from(text.matchAll(pattern), ({ 0: short, index }) => ({
    start: index,
    end: index + short.length,
    text: names[indexOfShort(short, names)]!,
  }))
}

/**
 * Puts dates as models know them best: `Wed, Sep 30th` as `Wednesday, September 30`. A small one
 * takes `30 Sep` and `30 Dec` for January.
 */
export function dateEdits(text: string): Edit[] {
  return [
    ...spellOut(text, MONTH_IN_A_DATE, MONTHS),
    ...spellOut(text, DAY_IN_A_DATE, WEEKDAYS),
    ...matchRanges(text, /(?<=\d)[ap]m\b/gi).map((half) => ({
      ...half,
      text: ` ${slice(text, half).toLowerCase()}`,
    })),
    ...matchRanges(text, DAY_SUFFIX).map((suffix) => ({ ...suffix, text: '' })),
  ]
}
