import type { Amount } from './amounts.ts'
import type { Range } from './range.ts'

const CURRENCY_NAMES: Readonly<Record<string, string>> = {
  $: String.raw`\$|USD|đô(?:la|(?!\p{L}))`,
  '€': '€|eur',
  '£': '£|bảng|GBP',
}
const ANY_CURRENCY = new RegExp(`^(?:${Object.values(CURRENCY_NAMES).join('|')}|₫|đồng|VND)`, 'iu')
/** Not the same syllables in the words for a symptom, a millionaire, a ratio or an exchange rate. */
const VIETNAMESE_SCALE = '(?:[ -]?(?:nghìn|triệu(?! chứng| phú)|tỷ(?! lệ| giá| phú)))*'
/** A number's scale, and then its unit. The first of a range shares those of the second. */
const TAIL = new RegExp(
  String.raw`^(${VIETNAMESE_SCALE})(?:\s?(?:[-–,]|đến|tới|và|hoặc|lên|xuống)\s?[\d.,]*\d(${VIETNAMESE_SCALE}))?\s?(.*)`,
  's',
)

const MINUS_BEFORE = /(?:-|âm )(?:[A-Z]*[$€£]|[A-Z]{3} )?$/
const UNIT_NAMES: Readonly<Record<string, RegExp>> = {
  '%': /^(?:%|phần trăm)/,
  đ: /^(?:đ(?!\p{L})|đồng|₫|vn[dđ])/u,
}

/** It may stay before the number, if no other follows, or be named after it. */
function keepsCurrency(currency: string, lead: string, unit: string): boolean {
  if (!ANY_CURRENCY.test(unit) && lead.trimEnd().endsWith(currency)) return true
  const names = CURRENCY_NAMES[currency]
  return names
    ? new RegExp(`^(?:${names})`, 'iu').test(unit)
    : unit.startsWith(currency.toLowerCase())
}

/** Whether a translation gives the number at `place` the same sign, scale and currency. */
export function keepsAmount(amount: Amount, translation: string, place: Range): boolean {
  const { before, vietnameseAfter: after } = amount
  const lead = translation.slice(0, place.start)
  const tail = translation
    .slice(place.end)
    .toLowerCase()
    .replaceAll('ngàn', 'nghìn')
    .replaceAll('tỉ', 'tỷ')
  const [, own, shared = '', unit = ''] = TAIL.exec(tail)!
  if (/^[-−]/.test(before) && !MINUS_BEFORE.test(lead)) return false
  if (UNIT_NAMES[after]?.test(unit) === false) return false
  const hasScale = after.startsWith(' ')
  if (hasScale ? (own || shared).trim() !== after.trim() : own) return false
  const currency = before.replace(/^[-−]?(?:US(?=\$))?/, '').trim()
  return currency === '' || keepsCurrency(currency, lead, unit)
}
