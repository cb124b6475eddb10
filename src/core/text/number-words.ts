import type { Range } from './range.ts'

export interface SpelledNumber extends Range {
  readonly value: number
  readonly vietnamese: string
}

const ONES = 'one two three four five six seven eight nine'.split(' ')
const TEENS =
  'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' ')
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ')
const VALUES = new Map([
  ['a', 1],
  ...[...ONES, ...TEENS].map((word, i) => [word, i + 1] as const),
  ...TENS.map((word, i) => [word, 20 + 10 * i] as const),
])
/** English, Vietnamese and value, from the largest down. */
export const SCALES = [
  ['trillion', 'nghìn tỷ', 1e12],
  ['billion', 'tỷ', 1e9],
  ['million', 'triệu', 1e6],
  ['thousand', 'nghìn', 1e3],
] as const

const anyOf = (words: readonly string[]): string => `(?:${words.join('|')})\\b`
const GAP = String.raw`[\s\-‐‑]`
const AND = String.raw`(?:\sand)?${GAP}`
const SCALE = anyOf(['hundred', ...SCALES.map(([english]) => english)])
const BELOW_100 = `(?:${anyOf(TENS)}(?:${GAP}${anyOf(ONES)})?|${anyOf([...TEENS, ...ONES])})`
const GROUP = `(?:(?:a|${BELOW_100})${GAP}hundred(?:${AND}${BELOW_100})?|${BELOW_100}|a(?=\\s${SCALE}))`
const SCALED = SCALES.map(([scale]) => `(?:${GROUP}${GAP}${scale}(?:,?${AND}(?=${GROUP}))?)?`)
/** A number beside one of these is part of a year, a decimal, a fraction or an ordinal. */
const NEIGHBOUR = `(?:${BELOW_100}|${SCALE}|point\\b|(?:first|second|third|[a-z]+ths?)\\b)`
const SPELLED = new RegExp(
  `\\b(?=${GROUP})(?<!(?:${BELOW_100}|point)${GAP})${SCALED.join('')}${GROUP}?(?<=[a-z])\\b` +
    `(?!(?<! and)${GAP}(?!month)${NEIGHBOUR})(?<! and)`,
  'gi',
)

function valueOf(words: readonly string[]): number {
  let [total, group] = [0, 0]
  for (const word of words) {
    const scale = SCALES.find(([english]) => english === word)?.[2]
    if (scale) [total, group] = [total + group * scale, 0]
    else group = word === 'hundred' ? group * 100 : group + (VALUES.get(word) ?? 0)
  }
  return total + group
}

const DIGITS = 'không một hai ba bốn năm sáu bảy tám chín'.split(' ')

/** A group of three digits. Only a number's first group may leave out its hundreds. */
function groupWords(group: number, isFirst: boolean): string {
  const [hundreds, tens, ones] = [Math.floor(group / 100), Math.floor(group / 10) % 10, group % 10]
  const words = hundreds > 0 || !isFirst ? [DIGITS[hundreds], 'trăm'] : []
  if (tens > 0) words.push(tens === 1 ? 'mười' : `${DIGITS[tens]!} mươi`)
  else if (ones > 0 && words.length > 0) words.push('lẻ')
  if (ones > 0)
    words.push(ones === 5 && tens > 0 ? 'lăm' : ones === 1 && tens > 1 ? 'mốt' : DIGITS[ones])
  return words.join(' ')
}

/** A whole number above zero, as it is written out on an invoice. */
function inVietnameseWords(value: number, isFirst = true): string {
  const [, name, size] = SCALES.slice(1).find(([, , size]) => value >= size) ?? []
  if (!size) return groupWords(value, isFirst)
  const rest = value % size > 0 ? ` ${inVietnameseWords(value % size, false)}` : ''
  return `${inVietnameseWords(Math.floor(value / size), isFirst)} ${name}${rest}`
}

/**
 * Numbers in words that have several parts, as `thirty-two` and `thirty (30)` have. Models drop
 * parts, or put other words between them.
 */
export function spelledNumbers(text: string): SpelledNumber[] {
  return Array.from(text.matchAll(SPELLED)).flatMap(({ 0: typed, index: start }) => {
    const value = valueOf(typed.toLowerCase().split(/[^a-z]+/))
    const end = start + typed.length
    const digits = text.startsWith(` (${value})`, end) ? ` (${value})` : ''
    if (!digits && (value < 20 || /^[1-9]0+$/.test(String(value)))) return []
    return [
      { start, end: end + digits.length, value, vietnamese: inVietnameseWords(value) + digits },
    ]
  })
}
