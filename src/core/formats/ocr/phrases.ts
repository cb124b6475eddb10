import { height, middleX, width } from '../pdf/geometry.ts'
import { median, sum } from '../pdf/statistics.ts'
import type { RecognisedLine, RecognisedWord } from './hocr.ts'

/** Words that stand close together on a line, and so have one size. In pixels. */
export interface Phrase extends RecognisedLine {
  readonly size: number
}

/** Cuts lines at their wide gaps, and drops what Tesseract made of icons, borders and photographs. */
export function findPhrases(lines: readonly RecognisedLine[]): Phrase[] {
  const phrases = lines.flatMap((line) => {
    const words = line.words.filter(({ text }) => !/^[|_]+$/.test(text))
    const tall = median(words.map(({ box }) => height(box)))
    const groups: RecognisedWord[][] = []
    for (const [index, word] of words.entries()) {
      const before = words[index - 1]
      if (!before || word.box.left - before.box.right > 2.5 * tall) groups.push([])
      groups.at(-1)!.push(before ? word : asBullet(word, tall))
    }
    return groups
      .map(withoutIcons)
      .filter(isLegible)
      .map((group) => ({ ...line, words: group, size: sizeOf(group, line) }))
  })

  // Measured sizes scatter. Each takes the nearest of those that most of the text has.
  const weightNear = (size: number): number =>
    sum(phrases, (other) => (Math.abs(other.size / size - 1) < 0.05 ? other.words.length : 0))
  const ranked = phrases
    .map(({ size }) => ({ size, weight: weightNear(size) }))
    .sort((a, b) => b.weight - a.weight)
  const sizes: number[] = []
  const near = (size: number, within = 0.14): number | undefined =>
    sizes.find((usual) => Math.abs(size / usual - 1) < within)
  for (const { size } of ranked) if (!near(size)) sizes.push(size)
  return phrases.map((phrase) => {
    const isRough = phrase.words.every(({ text }) => ascentOf(text) < 0.7)
    return { ...phrase, size: near(phrase.size, isRough ? 0.3 : undefined)! }
  })
}

/** How many letters were read with confidence. */
export function sureLetters(lines: readonly RecognisedLine[]): number {
  const words = lines.flatMap((line) => line.words)
  return sum(words, ({ text, confidence }) =>
    confidence > 0.75 && /[a-z]{3}/i.test(text) ? text.length : 0,
  )
}

/** An icon beside a label is read as a sign or two, without confidence. */
function withoutIcons(words: readonly RecognisedWord[]): RecognisedWord[] {
  const isReal = ({ text, confidence }: RecognisedWord): boolean =>
    /\w{3}|\d/.test(text) || (confidence > 0.6 && !/^[=@~<>]+$/.test(text))
  return words.slice(Math.max(0, words.findIndex(isReal)), words.findLastIndex(isReal) + 1)
}

function isLegible(words: readonly RecognisedWord[]): boolean {
  const confidence =
    sum(words, (word) => word.confidence * word.text.length) / sum(words, ({ text }) => text.length)
  const hasWord = words.some((word) => word.confidence > 0.5 && /[a-z]{3}|\d\d/i.test(word.text))
  return confidence > (hasWord ? 0.4 : 0.8)
}

/** The model knows no bullet, and reads one as any small round letter. */
function asBullet(word: RecognisedWord, lineHeight: number): RecognisedWord {
  const { text, box } = word
  const isDot =
    /^[e¢«»®©*+=°o.m•]{1,2}$/.test(text) &&
    height(box) < 0.7 * lineHeight &&
    width(box) < 1.4 * height(box)
  return isDot ? { text: '•', box, confidence: 1 } : word
}

/** How high a word reaches in a usual typeface, in ems. */
function ascentOf(text: string): number {
  return /[A-Z\dbdfhkl]/.test(text)
    ? 0.72
    : /[ij]/.test(text)
      ? 0.69
      : text.includes('t')
        ? 0.61
        : 0.49
}

function sizeOf(words: readonly RecognisedWord[], { slope, intercept }: RecognisedLine): number {
  // Blur adds a pixel.
  const sizeBy = ({ text, box }: RecognisedWord): number =>
    (intercept + slope * middleX(box) - box.top - 1) / ascentOf(text)
  const tall = words.filter(({ text }) => ascentOf(text) > 0.7)
  const size = median((tall.length ? tall : words).map(sizeBy))
  return Math.max(size, 0.5 * median(words.map(({ box }) => height(box))), 1)
}
