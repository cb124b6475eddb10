import { SCALES } from './number-words.ts'
import type { Range } from './range.ts'
import type { Edit } from './splice.ts'

/** What stands around a number and changes its worth, as in `-$1.2m` or `5%`. Each may be empty. */
export interface Amount {
  /** The minus sign and the currency, as typed. */
  readonly before: string
  /** The scale, `%` or `đ`, as typed and in Vietnamese. */
  readonly after: string
  readonly vietnameseAfter: string
}

const CODE = String.raw`\b(?:USD|VND|EUR|GBP|JPY|CNY|KRW|AUD|SGD)`
export const CODE_BEFORE_NUMBER = new RegExp(String.raw`^${CODE}\s\d`)
const CURRENCY = String.raw`(?:\b[A-Z]{1,2}\$|[$€£]|${CODE}\s)`
const BEFORE = new RegExp(String.raw`(?:(?<=[\s(]|^)[-−])?${CURRENCY}?$`)

const SHORT_SCALES: Readonly<Record<string, string>> = {
  k: 'thousand',
  m: 'million',
  b: 'billion',
  t: 'trillion',
}
/** Without a currency, `5m` may be metres and `2B` a room. */
const SHORT_SCALE = new RegExp(
  String.raw`(?<=\d)(?:\s?[mb]n|(?<=${CURRENCY}[\d.,]{1,20}(?:[-–][\d.,]{1,20})?)(?:[kmb]|tn))\b`,
  'gi',
)
const AFTER = new RegExp(
  String.raw`%|đ(?!\p{L})|(${SHORT_SCALE.source}|\s(?:${SCALES.map(([english]) => english).join('|')})\b)`,
  'iuy',
)

function spellScale(typed: string): string {
  const word = typed.trim().toLowerCase()
  return word.length > 2 ? word : SHORT_SCALES[word[0]!]!
}

/** Spells out the scale of `$2.5B`, which a model would copy or drop. */
export function scaleEdits(text: string): Edit[] {
  return Array.from(text.matchAll(SHORT_SCALE), ({ 0: short, index }) => ({
    start: index,
    end: index + short.length,
    text: ` ${spellScale(short)}`,
  }))
}

/** Only what lies within `free` counts. */
export function amountAround(text: string, number: Range, free: Range): Amount {
  const gap = text.slice(free.start, number.start)
  const before = BEFORE.exec(free.start > 0 ? `.${gap}` : gap)![0]
  AFTER.lastIndex = number.end
  const [after = '', typedScale] = AFTER.exec(text) ?? []
  if (after === '' || number.end + after.length > free.end)
    return { before, after: '', vietnameseAfter: '' }
  const scale = typedScale && SCALES.find(([name]) => name === spellScale(typedScale))
  return { before, after, vietnameseAfter: scale ? ` ${scale[1]}` : after }
}

const CURRENCY_NAMES: Readonly<Record<string, string>> = {
  $: String.raw`\$|USD|đô(?:la|(?!\p{L}))`,
  '€': '€|eur',
  '£': '£|bảng|GBP',
}
const ANY_CURRENCY = new RegExp(`^(?:${Object.values(CURRENCY_NAMES).join('|')}|₫|đồng|VND)`, 'iu')
const VIETNAMESE_SCALE = '(?:[ -]?(?:nghìn|triệu(?! chứng)|tỷ(?! lệ| giá)))*'
/** A number's scale, and then its unit. The first of a range shares those of the second. */
const TAIL = new RegExp(
  String.raw`^(${VIETNAMESE_SCALE})(?:\s?(?:[-–,]|đến|tới|và|hoặc|lên|xuống)\s?[\d.,]*\d(${VIETNAMESE_SCALE}))?\s?(.*)`,
  's',
)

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
  if (/^[-−]/.test(before) && !/(?:-|âm )(?:[A-Z]*[$€£]|[A-Z]{3} )?$/.test(lead)) return false
  if (after === '%' && !/^(?:%|phần trăm)/.test(unit)) return false
  if (after === 'đ' && !/^(?:đ(?!\p{L})|đồng|₫|vn[dđ])/u.test(unit)) return false
  const hasScale = after.startsWith(' ')
  if (hasScale ? (own || shared).trim() !== after.trim() : own) return false
  const currency = before.replace(/^[-−]?(?:US(?=\$))?/, '').trim()
  if (currency === '') return true
  if (!ANY_CURRENCY.test(unit) && lead.trimEnd().endsWith(currency)) return true
  const names = CURRENCY_NAMES[currency]
  return names
    ? new RegExp(`^(?:${names})`, 'iu').test(unit)
    : unit.startsWith(currency.toLowerCase())
}
