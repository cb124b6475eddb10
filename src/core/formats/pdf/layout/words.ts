import type { Shape } from '../content/path.ts'
import { union, type Matrix } from '../geometry.ts'
import type { Glyph } from '../glyph.ts'
import { commonest } from '../statistics.ts'
import { lettersOf, type Letter, type Run } from './letters.ts'
import { joinAtUnderscores, joinSpacedLetters, splitAtSigns } from './word-repairs.ts'

export interface Word extends Run {
  readonly text: string
  readonly letters: readonly Letter[]
  /** Its place in the order of drawing. */
  readonly order: number
}

/** TeX draws an accent as a glyph of its own, before the letter. */
const accents: Readonly<Record<string, string>> = {
  '`': '\u0300', '´': '\u0301', 'ˆ': '\u0302', '˜': '\u0303', '¯': '\u0304', '˘': '\u0306',
  '˙': '\u0307', '¨': '\u0308', '˚': '\u030a', '˝': '\u030b', 'ˇ': '\u030c', '¸': '\u0327',
} // prettier-ignore

/** Joins glyphs that were drawn one after another with no space between. */
export function findWords(
  glyphs: readonly Glyph[],
  space: Matrix,
  shapes: readonly Shape[],
): Word[] {
  // Where spaces are drawn, a small gap is letter spacing. TeX draws none.
  const spaced = glyphs.filter(({ text }) => text === ' ').length > glyphs.length / 20
  const groups: Letter[][] = []
  let afterSpace = false
  for (let letter of lettersOf(glyphs, space)) {
    if (letter.text === ' ') {
      afterSpace = true
      continue
    }
    const group = groups.at(-1) ?? []
    const last = group.at(-1)
    if (last && group.length === 1 && isDropCap(last, letter)) {
      const { left, top, bottom, baseline, size } = letter
      group[0] = { ...last, left, right: left, top, bottom, baseline, size }
    }
    const joined =
      last && continues(group, letter, afterSpace ? 0.04 : spaced ? 0.16 : 0.12, spaced)
    if (last && accents[last.text] && letter.left < (last.left + last.right) / 2 && joined) {
      const text = (letter.text.replace('ı', 'i') + accents[last.text]!).normalize()
      letter = { ...letter, text, companions: [...letter.companions, group.pop()!.glyph] }
    }
    if (joined) group.push(letter)
    else groups.push([letter])
    afterSpace = false
  }
  return joinAtUnderscores(joinSpacedLetters(groups), shapes).flatMap(splitAtSigns).map(toWord)
}

export function toWord(letters: readonly Letter[], order: number): Word {
  const { left, top, right, bottom, size, baseline } = runOf(letters)
  const text = letters.map((letter) => letter.text).join('')
  return { left, top, right, bottom, size, baseline, text, letters, order }
}

/** The box around some letters, with the size and baseline of the main ones. */
export function runOf(letters: readonly Letter[]): Run {
  // A word with a long subscript still sits where its large letters do.
  const key = (letter: Letter): number =>
    Math.round(letter.size * 4) * 1e6 + Math.round(letter.baseline)
  const first = letters[0]!
  const isEven = letters.every(
    ({ size, baseline }) => size === first.size && baseline === first.baseline,
  )
  const { size, baseline } = isEven
    ? first
    : commonest(letters, key, (letter) => letter.size ** 4 * letter.text.length)
  const { left, top, right, bottom } = union(letters)
  return { left, top, right, bottom, size, baseline }
}

function continues(
  word: readonly Letter[],
  next: Letter,
  widestGap: number,
  tracked: boolean,
): boolean {
  const [first, last] = [word[0]!, word.at(-1)!]
  if (next.glyph.scanned) return false
  const size = Math.max(first.size, last.size, next.size)
  const tracking = tracked ? Math.min(0.4, Math.max(0, last.glyph.tracking)) : 0
  // A subscript may end short of the superscript that was drawn before it.
  let { right } = last
  for (let i = Math.max(0, word.length - 8); i < word.length; i++)
    right = Math.max(right, word[i]!.right)
  const shift = Math.min(
    Math.abs(first.baseline - next.baseline),
    Math.abs(last.baseline - next.baseline),
  )
  // The dots of a leader may stand far apart.
  const allowed = last.text === '.' && next.text === '.' ? 1.2 : widestGap + tracking
  return (
    shift < 0.6 * size && next.left > first.left - 0.3 * size && next.left - right < allowed * size
  )
}

function isDropCap(capital: Letter, next: Letter): boolean {
  const beside = Math.abs(next.left - capital.right) < next.size && next.baseline > capital.top
  const dropped = capital.size > 1.8 * next.size && next.baseline < capital.baseline - next.size / 2
  return beside && dropped && /^\p{Lu}\p{L}/u.test(capital.text + next.text)
}
