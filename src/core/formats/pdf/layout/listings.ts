import type { Typeface } from '../content/typeface.ts'
import { overlapsY } from '../geometry.ts'
import { toLine, type Line } from './lines.ts'
import { isCode } from './word-kind.ts'
import { toWord } from './words.ts'

/** Tested without spaces, since a listing's letters may be spread out. */
const statement =
  /^(\/\/|\/\*|#(include|define)|[{}];?$)|\)\{$|(\w\(.*\)|\w[\])]?[-+*^|<>]*=.+|^return.*);$/

/**
 * Later steps know code by its fixed-width face. That is wrong for a contract that is typewritten
 * throughout, and for a listing set in a book face, so those lines get the face that they deserve.
 */
export function withCodeInMono(lines: readonly Line[]): Line[] {
  if (isTypewritten(lines)) return lines.map((line) => inFamily(line, 'sans'))
  const statements = lines.filter(({ text }) => statement.test(text.replaceAll(' ', '')))
  if (statements.length < 3) return [...lines]
  return lines.map((line) => {
    const near = statements.filter(
      (other) =>
        Math.abs(other.size - line.size) < 0.05 * line.size &&
        Math.abs(other.baseline - line.baseline) < 3.7 * line.size,
    )
    const isAmong =
      near.some((other) => other.baseline < line.baseline) &&
      near.some((other) => other.baseline > line.baseline)
    const isSentence = line.words.filter(({ text }) => /^[a-z]{2,},?$/.test(text)).length > 5
    const isOwn =
      near.length > 1 && near.some((other) => overlapsY(other, line) && other.left <= line.left)
    const isInBookFace = near.some((other) => !other.words[0]!.letters.some(isCode))
    return isInBookFace && (isOwn || (isAmong && !isSentence)) ? inFamily(line, 'mono') : line
  })
}

function isTypewritten(lines: readonly Line[]): boolean {
  const words = lines.flatMap((line) => line.words)
  const typed = words.filter((word) => word.letters.every(isCode))
  const plain = typed.filter(({ text }) => /^["“(]?[a-z][a-z'’-]*[.,:;?!)"”]*$/i.test(text))
  const marked = typed.filter(({ text }) => /[{}=_<>\\]|\w\(/.test(text) && /[a-z]|^.$/i.test(text))
  return (
    typed.length > 0.8 * words.length &&
    plain.length > 0.5 * typed.length &&
    marked.length < 0.04 * typed.length
  )
}

function inFamily(line: Line, family: Typeface['family']): Line {
  const words = line.words.map(({ letters, order }) => {
    const changed = letters.map((letter) => {
      const face = { ...letter.glyph.face, family }
      return { ...letter, glyph: { ...letter.glyph, face } }
    })
    return toWord(changed, order)
  })
  return { ...line, ...toLine(words, line.label) }
}
