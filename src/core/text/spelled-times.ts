import {
  BELOW_10,
  FROM_10_TO_99,
  GAP,
  NEIGHBOUR,
  type SpelledNumber,
  valueOf,
} from './number-words.ts'

const HOUR = String.raw`(?:${BELOW_10}|(?:ten|eleven|twelve)\b)`
/** As the last two digits of a year or a time are said. */
const TWO_DIGITS = `(?:${FROM_10_TO_99}|oh${GAP}${BELOW_10})`
const QUARTER = '(?:a )?quarter'
const COUNT = `(?:${FROM_10_TO_99}|${BELOW_10})`
const BEFORE_TIME = String.raw`(?<=\b(?:at|until|till|before|after|it is|it was|it['’]s) (?:about |around )?)`
const BEFORE_YEAR = String.raw`(?<=\b(?:in|since|until|till|by|from|to|of|and|before|after|year) )`
/** Not `in fifteen twenty minutes`, `at two twenty-dollar bills` or `a quarter to one third`. */
const END = String.raw`(?![\-‐‑]| (?:${NEIGHBOUR}|(?:minute|hour|day|week|year|dollar)s\b|per ?cent))`

function clock(hour: number, minutes: number): string | undefined {
  return minutes > 0 && minutes < 60
    ? `${hour || 12}:${String(minutes).padStart(2, '0')}`
    : undefined
}

function minutesOf(words: string): number {
  return /half/i.test(words) ? 30 : /quarter/i.test(words) ? 15 : valueOf(words)
}

const FORMS: readonly [string, (first: string, second: string) => string | undefined][] = [
  [
    `(half|${QUARTER}|${BEFORE_TIME}${COUNT}(?: minutes?)?)${GAP}past${GAP}(${HOUR})`,
    (minutes, hour) => clock(valueOf(hour), minutesOf(minutes)),
  ],
  // `at five to six` may be a range.
  [
    `${BEFORE_TIME}(${QUARTER}|${COUNT} minutes) to (${HOUR})`,
    (minutes, hour) => clock(valueOf(hour) - 1, 60 - minutesOf(minutes)),
  ],
  [
    `${BEFORE_TIME}(${HOUR})${GAP}(${TWO_DIGITS})`,
    (hour, minutes) => clock(valueOf(hour), valueOf(minutes)),
  ],
  [
    `(nineteen|${BEFORE_YEAR}(?:(?:four|fif|six|seven|eigh)teen|twenty))${GAP}(${TWO_DIGITS})`,
    (century, year) => String(100 * valueOf(century) + valueOf(year)),
  ],
]
const PATTERNS = FORMS.map(([form, read]) => [new RegExp(`\\b${form}${END}`, 'gi'), read] as const)

/** `half past ten` and `nineteen eighty-four`, which Vietnamese has in digits. */
export function spelledTimes(text: string): SpelledNumber[] {
  return PATTERNS.flatMap(([pattern, read]) =>
    Array.from(text.matchAll(pattern)).flatMap(({ 0: typed, 1: first, 2: second, index }) => {
      const digits = read(first!, second!)
      return digits ? [{ start: index, end: index + typed.length, digits }] : []
    }),
  )
}
