import { withoutAccents } from '../text/spelling.ts'
import { matchRanges } from '../text/range.ts'
import type { Excerpt } from './history-entry.ts'
import type { Term } from './search-terms.ts'

const length = 240
const leadIn = 40
const wordCharacter = String.raw`[\p{L}\p{N}]`

/** For each plain letter, its accented forms in Unicode's Latin blocks. */
const accentedForms = new Map<string, string>()
for (let code = 0xc0; code <= 0x1eff; code = code === 0x24f ? 0x1e00 : code + 1) {
  const letter = String.fromCharCode(code)
  const plain = withoutAccents(letter).toLowerCase()
  accentedForms.set(plain, (accentedForms.get(plain) ?? '') + letter)
}

function wordPattern(word: string): string {
  const letters = Array.from(withoutAccents(word).toLowerCase())
  return letters.map((letter) => `[${letter}${accentedForms.get(letter) ?? ''}]`).join('')
}

/** Matches what the index matches: the terms at the start of a word, with any accents. */
export function highlightPattern(terms: readonly Term[]): RegExp | undefined {
  if (terms.length === 0) return undefined
  const patterns = terms.map(
    ({ words, prefix }) =>
      words.map(wordPattern).join(String.raw`[^\p{L}\p{N}]+`) +
      (prefix ? '' : `(?!${wordCharacter})`),
  )
  const longestFirst = patterns.toSorted((a, b) => b.length - a.length)
  return new RegExp(`(?<!${wordCharacter})(?:${longestFirst.join('|')})`, 'giu')
}

/** The start of the text or, if the first match would be out of sight, the part around that. */
export function excerpt(whole: string, pattern?: RegExp): Excerpt {
  const first = pattern ? whole.search(pattern) : -1
  const start = first > 2 * leadIn ? startOfWord(whole, first - leadIn, first) : 0
  const part = whole
    .slice(start, start + length)
    .replace(/\s+/g, ' ')
    .toWellFormed()
  const text = (start > 0 ? '…' : '') + part + (start + length < whole.length ? '…' : '')
  return { text, matches: pattern ? matchRanges(text, pattern) : [] }
}

function startOfWord(text: string, from: number, limit: number): number {
  const space = text.slice(from, limit).search(/\s/)
  return space < 0 ? limit : from + space + 1
}
