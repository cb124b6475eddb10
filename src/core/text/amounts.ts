import type { Range } from './range.ts'
import type { Edit } from './splice.ts'
import { SCALES } from './vietnamese-numbers.ts'

/** What stands around a number and changes its worth, as in `-$1.2m` or `5%`. Each may be empty. */
export interface Amount {
  /** The minus sign and the currency, as typed. */
  readonly before: string
  /** The scale, `%` or `đ`, as typed and in Vietnamese. */
  readonly after: string
  readonly vietnameseAfter: string
}

export const CURRENCY_CODE = String.raw`\b(?:USD|VND|EUR|GBP|JPY|CNY|KRW|AUD|SGD)`
export const CODE_BEFORE_NUMBER = new RegExp(String.raw`^${CURRENCY_CODE}\s\d`)
const CURRENCY = String.raw`(?:\b[A-Z]{1,2}\$|[$€£]|${CURRENCY_CODE}\s)`
const BEFORE = new RegExp(String.raw`(?:(?<=[\s(]|^)[-−])?${CURRENCY}?$`)

const SHORT_SCALES: Readonly<Record<string, string>> = {
  k: 'thousand',
  m: 'million',
  b: 'billion',
  t: 'trillion',
}
const IN_A_SUM = String.raw`(?<=${CURRENCY}[\d.,]{1,20}(?:[-–][\d.,]{1,20})?)`
/** Without a currency, `5m` may be metres, `2B` a room and `20 mN` a force. */
const SHORT_SCALE = new RegExp(
  String.raw`(?<=\d)(?:\s?[mb]l?n|${IN_A_SUM}(?:[kmbKMB]|\s?[MB][nN]|[tT][nN]))\b`,
  'g',
)
const SCALE_NAMES = SCALES.flatMap(([english, vietnamese]) => [english, vietnamese])
const AFTER = new RegExp(String.raw`^(?:%|(?:đ|[\s-](${SCALE_NAMES.join('|')}))(?!\p{L}))`, 'iu')
const SHORT_SCALE_HERE = new RegExp(SHORT_SCALE, 'y')

function spellScale(short: string): string {
  return SHORT_SCALES[short.trim()[0]!.toLowerCase()]!
}

/** Spells out the scale of `$2.5B`, which a model would copy or drop. */
export function scaleEdits(text: string): Edit[] {
  return Array.from(text.matchAll(SHORT_SCALE), ({ 0: short, index }) => ({
    start: index,
    end: index + short.length,
    text: ` ${spellScale(short)}`,
  }))
}

/** What follows the number that ends `at`, as typed, and the name of its scale if it is one. */
export function suffixAt(text: string, at: number): { typed: string; scale?: string } {
  SHORT_SCALE_HERE.lastIndex = at
  const short = SHORT_SCALE_HERE.exec(text)?.[0]
  if (short) return { typed: short, scale: spellScale(short) }
  const [typed = '', scale] = AFTER.exec(text.slice(at, at + 20)) ?? []
  return { typed, scale: scale?.toLowerCase() }
}

/** Only what lies within `free` counts. */
export function amountAround(text: string, number: Range, free: Range): Amount {
  const gap = text.slice(free.start, number.start)
  const before = BEFORE.exec(free.start > 0 ? `.${gap}` : gap)![0]
  const { typed: after, scale } = suffixAt(text, number.end)
  if (number.end + after.length > free.end) return { before, after: '', vietnameseAfter: '' }
  const names = SCALES.find((names) => names.some((name) => name === scale))
  return { before, after, vietnameseAfter: names ? ` ${names[1]}` : after }
}
