import { matchRanges, type Range, slice } from './range.ts'
import { functionWords, wordSet, wordsOf } from './words.ts'

/** Short words in capitals are mostly acronyms. These are not. */
const shouted = wordSet(`
  YES NO NOT ON OFF ALL ANY AND OR THE END NEW NOW ADD BUY PAY TAX DAY AGE TIP ONLY MUST NEVER NOTE
  STOP FREE VERY ALWAYS`)
const ENGLISH_ENDING = /^[A-Z]{3,}(?:ING|ION|ANT|ENT|ED|LY|ER|URE|IAL|ARY|OUS|IVE|ICE)S?$/

export function isAllCapitals(sentence: string): boolean {
  if (/\p{Ll}/u.test(sentence)) return false
  return wordsOf(sentence).some(
    (word) => shouted.has(word) || (word.length > 3 && /[AEIOUY]/.test(word)),
  )
}

/** Words in capitals for emphasis, in a sentence that is not: models leave them in English. */
export function emphasisedRanges(sentence: string): Range[] {
  return matchRanges(sentence, /\b[A-Z]{2,}(?:['’][A-Z]+)?(?: [A-Z]+(?:['’][A-Z]+)?)*\b/g).filter(
    (run) => {
      const words = wordsOf(slice(sentence, run))
      const isGlue = (word: string): boolean => functionWords.has(word.toLowerCase())
      return (
        words.some((word) => shouted.has(word) || ENGLISH_ENDING.test(word)) ||
        (words.length > 2 && words.some(isGlue))
      )
    },
  )
}

export function isCapitalised(word: string): boolean {
  return /^\p{Lu}/u.test(word)
}

/** Every Word Of Some Weight Begins with a Capital. */
export function isTitleCase(sentence: string): boolean {
  const words = wordsOf(sentence)
  return (
    words.filter(isCapitalised).length > 1 &&
    words.every((word) => isCapitalised(word) || word.length < 4 || functionWords.has(word))
  )
}

export function capitalise(text: string): string {
  return text.replace(
    /^([^\p{L}\p{N}]*)(\p{L})/u,
    (_, lead: string, letter: string) => lead + letter.toUpperCase(),
  )
}
