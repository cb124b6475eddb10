import type { Range } from '../../core/text/range.ts'
import type { Link } from '../../core/translate/translation.ts'

export type Side = 'source' | 'target'

export function wordRanges(text: string): Range[] {
  const words = text.matchAll(/[\p{L}\p{M}\p{N}]+(?:['’]\p{L}+|[.,:/]\d+)*/gu)
  return Array.from(words, ({ 0: word, index }) => ({ start: index, end: index + word.length }))
}

export function touches(word: Range, ranges: readonly Range[]): boolean {
  return ranges.some(({ start, end }) => start < word.end && word.start < end)
}

/** The links of a word and, since one English word is often two syllables, those of its fellows. */
export function linksOf(links: readonly Link[], side: Side, word: Range): Link[] {
  const sources = links.filter((link) => touches(word, [link[side]])).map(({ source }) => source)
  return links.filter(({ source }) => touches(source, sources))
}
