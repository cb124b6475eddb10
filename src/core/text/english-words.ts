import words from './english-words.json'

const ENDINGS = [
  [/(?:e?s|e?d|ing|ly|ness)$/, ''],
  [/[sd]$/, ''],
  [/ing$/, 'e'],
  [/i(?:es|ed|ly)$/, 'y'],
] as const
/** Below this, too many names are some word and an ending, as `Smits` and `Rogers` are. */
const SHORTEST_STEM = 6

let listed: ReadonlySet<string> | undefined

/** Whether the word is ever translated. `models/recipe/english_words.py` writes the list. */
export function isEnglishWord(word: string): boolean {
  const known = (listed ??= new Set(words.split(' ')))
  const lower = word.toLowerCase()
  const stems = ENDINGS.map(([ending, rest]) => lower.replace(ending, rest))
  return known.has(lower) || stems.some((stem) => stem.length >= SHORTEST_STEM && known.has(stem))
}
