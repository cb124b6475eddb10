import { CURRENCY_CODE, suffixAt } from './amounts.ts'
import type { Range } from './range.ts'
import { wordSet } from './words.ts'

/** A `quantity` takes Vietnamese separators. A `label` (version, time, date, id) stays as typed. */
export interface NumberSpan extends Range {
  readonly kind: 'quantity' | 'label'
}

const PHONE = String.raw`\+\d(?:[ .-]?\(?\d\)?){7,14}|\(\d{2,4}\) ?\d{3,4}[ -]\d{3,4}`
const ID = String.raw`(?:[A-Za-z]+|[A-Z]+-)\d[A-Za-z\d]*(?:[-./][A-Za-z]*\d[A-Za-z\d]*)*|\d+(?:\.\d+)?[A-Za-z]+\d[A-Za-z\d]*(?:-[A-Za-z\d]+)*`
/** `2AA` and `12/3A`, but no time, magnitude or size. */
const LETTERED = String.raw`\d+(?:/\d+)?(?![AP]M|[KMB]\b|[KMGT]B)[A-Z]{1,2}\b`
const DASHED = String.raw`\d+(?:-\d+){2,}`
const DIGITS = String.raw`\d+(?:[.,:/]\d+)*(?:\((?:[a-zA-Z]|\d\d?|[ivx]{2,4})\))*|(?<![\w.])\.\d+`
const NUMBER = new RegExp(`${PHONE}|(?<![A-Za-z\\d])(?:${ID}|${LETTERED})|${DASHED}|${DIGITS}`, 'g')

const GROUPED = /^[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d+)?$/
const DECIMAL = /^\d*\.\d+$/
const CURRENCY_BEFORE = new RegExp(String.raw`(?:\p{Sc}|${CURRENCY_CODE}) ?$`, 'u')
const UNIT_AFTER =
  /^[ -]?(?:[%‰°]|\p{Sc}|(?:percent|per cent|thousand|million|billion|trillion|times|[kcm]?m|[km]?g|m?l|[KMGT]B|[kMG]?Hz|k?W|mph|USD|VND|EUR|dollars|inch(?:es)?|feet|(?:hour|day|year|mile|ton|point|star|second|minute)s?)\b)/u
const LABEL_BEFORE = new RegExp(
  String.raw`(?:§|\b(?:(?:sub)?section|clause|article|chapter|paragraph|figure|table|equation|appendix|annex|item|step|rule|part|exercise|example|theorem|lemma|definition|lesson|version|release|build|update|fig|sec|eq|ver|no|v)s?\.?) ?\(?(?:[\d.]+(?:, | and | or | to |, and |[-–]))*$`,
  'i',
)
const products = wordSet(
  'Python Android Windows Java Ubuntu Debian Linux Node Web Bluetooth Office Excel',
)
const quantityNames = wordSet(
  `Total Price Cost Amount Rate Score Average Mean Tax Weight Height Length Width`,
)

const DONG_BEFORE = /(?:VN[DĐ]|₫) ?$/
const DONG_AFTER = /^ ?(?:VN[DĐ]|[₫đ](?!\p{L})|dong|đồng)/iu
/** What is measured to three decimal places. */
const FINE_MEASURE = /^ ?(?:[%°±]|(?:mm|m?[glL]|degrees)\b)/

/** Dong have no fractions, so `200.000 VND` was typed with Vietnamese separators. */
function isAlreadyVietnamese(text: string, before: string, after: string): boolean {
  if (suffixAt(before + text + after, before.length + text.length).scale) return false
  if (DONG_BEFORE.test(before) || DONG_AFTER.test(after)) return /^[1-9]\d{0,2}\.\d{3}$/.test(text)
  return /^[1-9]\d\d?\.000$/.test(text) && !FINE_MEASURE.test(after)
}

function isLabel(before: string, after: string): boolean {
  if (CURRENCY_BEFORE.test(before)) return false
  if (LABEL_BEFORE.test(before) || /^ ?[ap]\.?m\b/i.test(after)) return true
  if (UNIT_AFTER.test(after)) return false
  if (/["“]$/.test(before)) return /^(?: \(|["”])/.test(after)
  // A heading's number, or a product's version
  if (before === '') return /^\.?\s+\p{Lu}/u.test(after)
  const [, preceding, name = ''] = /(\S )?\b(\w*[A-Z]\w*)[ -]$/.exec(before) ?? []
  if (name === '' || quantityNames.has(name)) return false
  return preceding !== undefined || products.has(name) || /.[A-Z]/.test(name)
}

/** Every number in a sentence. The two ends of a range are two numbers. */
export function findNumbers(sentence: string): NumberSpan[] {
  const plain = sentence.replace(/\s/g, ' ')
  return Array.from(sentence.matchAll(NUMBER), ({ 0: text, index: start }) => {
    const end = start + text.length
    const [before, after] = [
      plain.slice(Math.max(0, start - 60), start),
      plain.slice(end, end + 20),
    ]
    const isDecimal =
      DECIMAL.test(text) && !isLabel(before, after) && !isAlreadyVietnamese(text, before, after)
    const isQuantity = isDecimal || GROUPED.test(text) || /^\d+$/.test(text)
    return { start, end, kind: isQuantity ? 'quantity' : 'label' }
  })
}

export function withVietnameseSeparators(quantity: string): string {
  return quantity
    .replace(/^\./, '0.')
    .replace(/[.,]/g, (separator) => (separator === '.' ? ',' : '.'))
}

/** `03/04/2027` is in March to an American, and in April to a Vietnamese. */
export function isAmbiguousDate(label: string): boolean {
  const [, first, , second] = /^(\d\d?)([/.-])(\d\d?)\2(?:\d{4}|(?<!\.)\d\d)$/.exec(label) ?? []
  const months = [Number(first), Number(second)]
  return months[0] !== months[1] && months.every((month) => month >= 1 && month <= 12)
}

/** Words that a translation may rightly turn into digits: `March` is `tháng 3`. */
export const NUMBER_WORD = new RegExp(
  String.raw`\b(?:zero|one|once|tw[oie]|three|thir|four|fort|fi[fv]|six|seven|eigh|nin|ten|eleven|hundred|thousand|` +
    String.raw`[mb]illion|trillion|first|second|half|quarter|dozen|decade|centur|millenn|doubl|tripl|both|couple|pair|` +
    String.raw`noon|midnight|jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|[ivx]+\b)`,
  'i',
)
