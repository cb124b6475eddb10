import type { Range } from './range.ts'
import { inVietnameseWords, SCALES } from './vietnamese-numbers.ts'
import { wordsOf } from './words.ts'

export interface SpelledNumber extends Range {
  /** What the model is shown. */
  readonly digits: string
  /** The words that the translation gets, if not the digits. */
  readonly vietnamese?: string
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

const anyOf = (words: readonly string[]): string => `(?:${words.join('|')})\\b`
export const GAP = String.raw`[\s\-‐‑]`
const AND = String.raw`(?:\sand)?${GAP}`
const SCALE = anyOf(['hundred', ...SCALES.map(([english]) => english)])
export const BELOW_10 = anyOf(ONES)
/** `twenty one-page reports` are twenty. */
const units = (word: string): string => String.raw`(?:[\-‐‑]${word}|\s${word}(?![\-‐‑]))`
export const FROM_10_TO_99 = `(?:${anyOf(TENS)}${units(BELOW_10)}?|${anyOf(TEENS)})`
const BELOW_100 = `(?:${FROM_10_TO_99}|${BELOW_10})`
/** A number beside one of these is part of a year, a decimal, a fraction or an ordinal. */
export const NEIGHBOUR = `(?:${BELOW_100}|${SCALE}|point\\b|(?:first|second|third|[a-z]+ths?)\\b)`

/** The words in lower case, but those of numbers as runs of O (ones), E (teens) or T (tens). */
function byKind(text: string): string {
  return text.replace(/\b[a-z]+\b/gi, (typed) => {
    const word = typed.toLowerCase()
    const value = word === 'a' ? undefined : VALUES.get(word)
    return value ? (value < 10 ? 'O' : value < 20 ? 'E' : 'T').repeat(word.length) : word
  })
}

/** For `byKind`'s text. With the words themselves, it would take a fifth of a second to compile. */
function spelledPattern(): RegExp {
  const below100 = String.raw`(?:T+\b${units(String.raw`O+\b`)}?|[EO]+\b)`
  // Up to 999, or `seventeen hundred`.
  const group = `(?:(?:a|${below100})${GAP}hundred(?:${AND}${below100})?|${below100}|a(?=\\s${SCALE}))`
  // Each scale at most once, from the largest down.
  const scaled = SCALES.map(([scale]) => `(?:${group}${GAP}${scale}(?:,?${AND}(?=${group}))?)?`)
  // It may not begin or end inside a longer number.
  return new RegExp(
    `\\b(?=${group})(?<!(?:\\b[TEO]+|point)${GAP})${scaled.join('')}${group}?(?<=[a-zTEO])\\b` +
      `(?!(?<! and)${GAP}(?!month)(?:[TEO]+\\b|${NEIGHBOUR}))(?<! and)`,
    'g',
  )
}
const SPELLED = spelledPattern()

export function valueOf(typed: string): number {
  let [total, group] = [0, 0]
  for (const word of typed.toLowerCase().split(/[^a-z]+/)) {
    const scale = SCALES.find(([english]) => english === word)?.[2]
    if (scale) [total, group] = [total + group * scale, 0]
    else group = word === 'hundred' ? group * 100 : group + (VALUES.get(word) ?? 0)
  }
  return total + group
}

/** What models get right: `sixty`, `two thousand` and `eight hundred million`, but not `ten thousand`. */
const ROUND = new RegExp(
  `^(?:(?:[a-z]+|(?:a|${BELOW_10})${GAP}hundred)(?:${GAP}[mb]illion)?|(?:a|${BELOW_10})${GAP}${SCALE})$`,
  'i',
)

/**
 * Numbers in words that have several parts, as `thirty-two` and `thirty (30)` have. Models drop
 * parts, or put other words between them.
 */
export function spelledNumbers(text: string): SpelledNumber[] {
  return Array.from(byKind(text).matchAll(SPELLED)).flatMap(({ 0: kinds, index: start }) => {
    const end = start + kinds.length
    const typed = text.slice(start, end)
    const value = valueOf(typed)
    const echo = text.startsWith(` (${value})`, end) ? ` (${value})` : ''
    if (!echo && ROUND.test(typed)) return []
    const digits = value < 1e4 ? String(value) : value.toLocaleString('en-US')
    const vietnamese = inVietnameseWords(value) + echo
    return [{ start, end: end + echo.length, digits, vietnamese }]
  })
}

/** Only before a scale or `percent`, for `at one point two men came` has none. */
const DECIMAL = new RegExp(
  String.raw`\b(?<!${SCALE}${AND}|${anyOf(TENS)}${GAP})(zero|${BELOW_100}) (?:and a half|point((?: (?:zero|${BELOW_10}))+))(?= (?:${SCALE}|per ?cent))`,
  'gi',
)

/** `three point five percent` and `one and a half million`, in digits. */
export function spelledDecimals(text: string): SpelledNumber[] {
  return Array.from(
    text.matchAll(DECIMAL),
    ({ 0: typed, 1: whole, 2: places = 'five', index }) => ({
      start: index,
      end: index + typed.length,
      digits: `${valueOf(whole!)}.${wordsOf(places).map(valueOf).join('')}`,
    }),
  )
}
