import { MONTHS, WEEKDAYS } from './dates.ts'

/** As months and weekdays are counted, from one. */
const COUNTS = [
  ...'một|giêng hai ba tư|bốn năm sáu bảy tám chín'.split(' '),
  'mười(?! một| hai)',
  'mười một',
  'mười hai|chạp',
]

function counted(noun: string, n: number): string {
  return String.raw`${noun} (?:0?${n}(?!\d)|(?:${COUNTS[n - 1]!})(?!\p{L}))`
}

const months = MONTHS.map((month, i) => ({
  // A stand-in for the day has more than two digits.
  english: new RegExp(
    String.raw`\b${month}(?: \d|, \d{4})|\b\d+(?:st|nd|rd|th)? (?:of )?${month}\b`,
  ),
  vietnamese: new RegExp(String.raw`${counted('tháng', i + 1)}|\d[/-]0?${i + 1}(?!\d)`, 'iu'),
}))
const weekdays = WEEKDAYS.map((day, i) => ({
  // Before a capital it is part of a name, as in `Sunday Times`, unless a date follows.
  english: new RegExp(
    String.raw`\b(?:${day}|${day.toLowerCase()})\b(?! (?!${MONTHS.join('|')})[A-Z][a-z])`,
  ),
  vietnamese: new RegExp(i === 0 ? 'chủ nhật' : counted('thứ', i + 1), 'iu'),
}))

/** Whether a translation lacks a weekday of its source, or the month of a date. */
export function losesDate(source: string, translation: string): boolean {
  return [...months, ...weekdays].some(
    ({ english, vietnamese }) => english.test(source) && !vietnamese.test(translation),
  )
}
