import type { Letter } from './letters.ts'
import type { Line } from './lines.ts'
import { isCode, isMath, isOption, isSign } from './word-kind.ts'
import type { Word } from './words.ts'

/** Text is translated. Formulas and code are moved as they are, and so are marks for notes. */
export type Role = 'text' | 'verbatim' | 'note'

const operator = /^[=+<>|×÷±:/()[\]{}.,·-]+$/
const number = /^[([]?\d[\d.,]*[)\]]?$/

export function rolesIn(line: Line): Map<Letter, Role> {
  const roles = new Map<Letter, Role>()
  const { words } = line
  const isFormula = words.map((word) =>
    word.letters.some((letter) => isPartOfFormula(letter, word, line)),
  )
  // TeX takes digits and plain operators from the text's font.
  for (const [index, word] of words.entries()) {
    const before = words[index - 1]
    const afterOperator = isFormula[index - 1] && /[=+<>×∈≤≥≈−·]$/.test(before!.text)
    if (
      (operator.test(word.text) || word.text === 'mod') &&
      (isFormula[index - 1] || isFormula[index + 1])
    )
      isFormula[index] = true
    if (number.test(word.text) && afterOperator) isFormula[index] = true
  }

  for (const [index, word] of words.entries()) {
    const inWords = isFormula[index] ? proseOf(word, isFormula[index + 1]) : undefined
    const isOrdinal = /\d(st|nd|rd|th)\W*$/.test(word.text)
    for (const [at, letter] of word.letters.entries()) {
      let role: Role = 'text'
      if (inWords) role = inWords[at] ? 'text' : 'verbatim'
      else if (isRaised(letter, line) && !isOrdinal) role = 'note'
      else if (isCode(letter)) role = 'verbatim'
      roles.set(letter, letter.glyph.drawn ? role : 'text')
    }
  }
  return roles
}

function isRaised(letter: Letter, line: Line): boolean {
  return letter.size < 0.88 * line.size && letter.baseline < line.baseline - 0.15 * line.size
}

function isPartOfFormula(letter: Letter, word: Word, line: Line): boolean {
  const isLowered =
    letter.size < 0.88 * line.size && letter.baseline > line.baseline + 0.08 * line.size
  const isPower = isRaised(letter, line) && /^\W*([a-z]|[kcm]m|10)\d\W*$/.test(word.text)
  return isLowered || isPower || (isSign(letter) && !isRaised(letter, line))
}

/** Which letters of a word with a formula in it belong to the sentence: `(x-axis),` all but `x`. */
function proseOf(word: Word, formulaGoesOn = false): boolean[] {
  if (isOption(word)) return []
  const { letters, size } = word
  const isPlain = (letter: Letter): boolean =>
    !isSign(letter) && !isCode(letter) && letter.size > 0.88 * size
  const shape = letters
    .map((letter) =>
      isPlain(letter) || /^[.,]$/.test(letter.text)
        ? (letter.text[0] ?? 'a')
        : isMath(letter)
          ? '#'
          : '@',
    )
    .join('')
  const prose = letters.map(() => false)
  const opens = shape.includes(')') || formulaGoesOn ? '["“‘]' : '["“‘(]'
  const closes = shape.includes('(') ? '[.,;:?!"”’]' : '[.,;:?!"”’)]'
  const isOpen = /[([{]/.test(
    letters
      .map(({ text }) => text)
      .join('')
      .replace(/^\(|\(.*\)|\[.*\]|\{.*\}/g, ''),
  )
  const pattern = new RegExp(
    `^${opens}+|-?[a-zA-Z]{3,}(?![a-zA-Z(#])-?|-$${isOpen || formulaGoesOn ? '' : `|(?<!^)${closes}+$`}`,
    'g',
  )
  for (const { index, 0: match } of shape.matchAll(pattern))
    prose.fill(true, index, index + match.length)
  return prose
}
