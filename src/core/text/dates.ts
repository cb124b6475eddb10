import { matchRanges, slice } from './range.ts'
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

function indexOfShort(short: string, names: readonly string[]): number {
  return names.findIndex((name) => name.toLowerCase().startsWith(short.slice(0, 3).toLowerCase()))
}

export function monthNumber(short: string): number {
  return indexOfShort(short, MONTHS) + 1
}

const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ')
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
    ...spellOut(text, IN_A_DATE, MONTHS),
    ...spellOut(text, DAY_IN_A_DATE, WEEKDAYS),
    ...matchRanges(text, /(?<=\d)[ap]m\b/gi).map((half) => ({
      ...half,
      text: ` ${slice(text, half).toLowerCase()}`,
    })),
    ...matchRanges(text, DAY_SUFFIX).map((suffix) => ({ ...suffix, text: '' })),
  ]
}

const COUNTS = 'một|giêng,hai,ba,tư|bốn,năm,sáu,bảy,tám,chín,mười,mười một,mười hai|chạp'.split(',')
const counted = (noun: string, n: number): string =>
  String.raw`${noun} (?:0?${n}(?!\d)|(?:${COUNTS[n - 1]!})(?!\p{L}${n === 10 ? '| một| hai' : ''}))`
/** How each month of a date, and each weekday, is written in English and in Vietnamese. */
const CALENDAR = [
  ...MONTHS.map((month, i) => [
    String.raw`\b${month},? \d|\b\d\d?(?:st|nd|rd|th)? (?:of )?${month}\b`,
    String.raw`${counted('tháng', i + 1)}|\d[/-]0?${i + 1}(?!\d)`,
  ]),
  ...WEEKDAYS.map((day, i) => [
    String.raw`\b(?:${day}|${day.toLowerCase()})\b`,
    i === 0 ? 'chủ nhật' : counted('thứ', i + 1),
  ]),
].map(([english, vietnamese]) => [new RegExp(english!), new RegExp(vietnamese!, 'iu')] as const)

/** Whether a translation lacks a weekday of its source, or the month of a date. */
export function losesDate(source: string, translation: string): boolean {
  return CALENDAR.some(
    ([english, vietnamese]) => english.test(source) && !vietnamese.test(translation),
  )
}
