import { isAccented, isSyllable } from './spelling.ts'
import { functionWords, wordsOf } from './words.ts'

/**
 * Whether a sentence is already Vietnamese. Names are no evidence, since English text is full of
 * Vietnamese ones, unless the sentence has nothing else.
 */
export function isVietnamese(sentence: string): boolean {
  if (!isAccented(sentence)) return false
  const words = wordsOf(sentence)
  const lowerCase = words.filter((word) => word === word.toLowerCase())
  const opensWithName = /^\p{Lu}/u.test(words[1] ?? '')
  const evidence =
    lowerCase.length > 0 ? [...(opensWithName ? [] : words.slice(0, 1)), ...lowerCase] : words
  let balance = 0
  for (const word of new Set(evidence)) {
    if (functionWords.has(word.toLowerCase()) || /^(?:the|I)$/.test(word)) balance -= 2
    else if (!isSyllable(word)) balance -= 1
    else if (isAccented(word)) balance += 1
  }
  return balance > 0
}
