import type { Letter } from './letters.ts'
import type { Line } from './lines.ts'
import type { Word } from './words.ts'

/** What our fonts can set: Latin, its punctuation and the common signs. */
const settable =
  /^[\p{Mn} -~\u00a0-\u017f\u01a0-\u01b0\u1ea0-\u1ef9\u2010-\u2015\u2018-\u2022\u2026\u2030\u20ab\u20ac\u2122]*$/u
const functionName =
  /^(sin|cos|tan|log|exp|min|max|arg|lim|sup|inf|det|mod|deg|dim|gcd|sim|softmax|argmax|argmin)$/i

/** Whether only the glyph itself can stand for a letter: mathematics, emoji and other scripts. */
export function isSign({ text, glyph }: Letter): boolean {
  return !!glyph.drawn && (glyph.face.family === 'math' || !settable.test(text))
}

export function isMath({ glyph }: Letter): boolean {
  return glyph.face.family === 'math'
}

export function isCode({ glyph }: Letter): boolean {
  return glyph.face.family === 'mono'
}

/** Manual pages set the hyphens of `--help` as minus signs. */
export function isOption({ text }: Word): boolean {
  return /^\[?−−[a-z]/.test(text)
}

/** Whether a word can only be read as language. */
function isProse(word: Word): boolean {
  if (isOption(word)) return false
  const { letters, size } = word
  const isPlain = (letter: Letter): boolean =>
    !isSign(letter) && !isCode(letter) && letter.size > 0.72 * size
  const text = letters
    .map((letter) => (isPlain(letter) ? letter.text : isMath(letter) ? '(' : ' '))
    .join('')
  const inFormula = letters.some(isSign)
  const runs = text.match(inFormula ? /[a-z]{3,}(?![a-z(])/gi : /[a-z]{2,}/gi) ?? []
  return runs.some((run) => !functionName.test(run))
}

export function hasProse({ words }: Pick<Line, 'words'>): boolean {
  const isPageNumber = words.length === 1 && /^(x{0,3}(ix|iv|v?i{0,3}))$/i.test(words[0]!.text)
  return !isPageNumber && words.some(isProse)
}
