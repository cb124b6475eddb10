import type { Line } from './lines.ts'
import type { Letter, Word } from './words.ts'

/** What our fonts can set: Latin, its punctuation and the common signs. */
const settable =
  /^[ -~\u00a0-\u017f\u01a0-\u01b0\u0300-\u0323\u1ea0-\u1ef9\u2010-\u2015\u2018-\u2022\u2026\u2030\u20ab\u20ac\u2122]*$/
const functionName =
  /^(sin|cos|tan|log|exp|min|max|arg|lim|sup|inf|det|mod|sim|softmax|argmax|argmin)$/i

/** Whether only the glyph itself can stand for a letter: mathematics, emoji and other scripts. */
export function isSign({ text, glyph }: Letter): boolean {
  return !!glyph.drawn && (glyph.face.family === 'math' || !settable.test(text))
}

export function isCode({ glyph }: Letter): boolean {
  return glyph.face.family === 'mono'
}

/** Whether a word can only be read as language. */
export function isProse({ letters, size }: Word): boolean {
  const isPlain = (letter: Letter): boolean =>
    !isSign(letter) && !isCode(letter) && letter.size > 0.72 * size
  const text = letters.map((letter) => (isPlain(letter) ? letter.text : ' ')).join('')
  const inFormula = letters.some(isSign)
  const runs = text.match(inFormula ? /[a-z]{3,}(?![a-z(])/gi : /[a-z]{2,}/gi) ?? []
  return runs.some((run) => !functionName.test(run))
}

export function hasProse({ words }: Pick<Line, 'words'>): boolean {
  return words.some(isProse)
}

/** A contract or screenplay may be typed throughout in a fixed-width font. That is not code. */
export function isTypewritten(lines: readonly Line[]): boolean {
  const words = lines.flatMap((line) => line.words)
  const typed = words.filter((word) => word.letters.every(isCode))
  const plain = typed.filter(({ text }) => /^["“(]?[a-z][a-z'’-]*[.,:;?!)"”]*$/i.test(text))
  const marked = typed.filter(({ text }) => /[{}=_<>\\]|\w\(/.test(text) && /[a-z]|^.$/i.test(text))
  return (
    typed.length > 0.8 * words.length &&
    plain.length > 0.6 * typed.length &&
    marked.length < 0.04 * typed.length
  )
}
