// Text made to trouble a metric. The same seed always gives the same lines.
import { type Random, seededRandom } from '../src/core/eval/random.ts'

export interface Corpus {
  readonly outputs: string[]
  readonly references: string[]
}

const WORDS =
  'tôi bạn không có một người của và là được trong những nhà sông đi về hóa hoá Huế VIỆT'.split(' ')
const ODDITIES = [
  ...'. , ... ,. ! ? - -- ( ) (a) "b" \'c 3.14 1,000 5. .5 2-3 a-b a.b,c 10% $5 x@y.z a/b [1] {n} \\ ` ~ _'.split(
    ' ',
  ),
  ...'&amp; &quot; &lt;b&gt; &amp;lt; &apos;s <skipped> <b> constructor __proto__'.split(' '),
  ...'“đẹp” … — ΟΔΟΣ İ ẞ ǅ ٣.٤ ５,６ 漢字。 😀 😀. .😀 👩🏽‍🍳 𝐀 𐐀'.split(' '),
  'tiếng'.normalize('NFD'),
  'a\u200bb',
  'a\ufeffb',
  'a\u180eb',
]
const GAPS = [
  '',
  '',
  '  ',
  '\t',
  '\xa0',
  '\x1c',
  '\x1f',
  '\x85',
  '\u2003',
  '\u2028',
  '\u3000',
  '\v',
  '\r',
]

const pick = <T>(items: readonly T[], random: Random): T => items[random(items.length)]!

/** Drops, replaces, doubles and moves words, as a poor translation seems to. */
export function damage(
  words: readonly string[],
  others: readonly string[],
  random: Random,
): string[] {
  const result = words.flatMap((word) => {
    const other = pick(others, random)
    return [[], [other], [other], [word, other], [word.toUpperCase()]][random(14)] ?? word
  })
  for (let moves = random(4); moves > 0; moves--) {
    const phrase = result.splice(random(result.length + 1), 1 + random(12))
    result.splice(random(result.length + 1), 0, ...phrase)
  }
  return result
}

function corpus(
  seed: number,
  size: number,
  tokens: readonly string[],
  lengths: readonly number[],
  gaps = [' '],
): Corpus {
  const random = seededRandom(seed)
  const line = (): string[] =>
    Array.from({ length: pick(lengths, random) }, () => pick(tokens, random))
  const written = (words: string[]): string =>
    words
      .map((word) => word + (random(4) === 0 ? pick(gaps, random) : ' '))
      .join('')
      .replace(/ $/, '')
  const references = Array.from({ length: size }, line)
  const outputs = references.map((words) =>
    random(4) === 0 ? line() : damage(words, tokens, random),
  )
  return { outputs: outputs.map(written), references: references.map(written) }
}

/** `scale` multiplies the number of lines. */
export function seededCorpora(scale = 1): Record<string, Corpus> {
  const numbered = Array.from({ length: 300 }, (_, i) => `w${i}`)
  return {
    prose: corpus(1, 60 * scale, WORDS, [4, 9, 15, 22, 30]),
    'signs and Unicode': corpus(2, 120 * scale, [...WORDS, ...ODDITIES], [3, 8, 20], GAPS),
    'empty and tiny lines': corpus(
      3,
      60 * scale,
      ['a', 'ồ', '.', 'đi', '😀'],
      [0, 0, 1, 2, 3],
      GAPS,
    ),
    // These reach TER's limits: on the shifts tried, on their distance, and on its band.
    'few words, often repeated': corpus(4, 20 * scale, WORDS.slice(0, 3), [12, 30, 45]),
    'long and lopsided lines': corpus(5, 30 * scale, numbered, [1, 2, 40, 110, 160]),
  }
}
