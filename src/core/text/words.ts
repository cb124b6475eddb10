import { matchRanges, type Range } from './range.ts'

/** A set of words, written as one string with spaces between them. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/))
}

export const WORD = /[\p{L}\p{M}]+(?:['’][\p{L}]+)*/gu

export function wordsOf(text: string): string[] {
  return text.match(WORD) ?? []
}

/** Words, numbers and single signs: the things that alignment links. */
export function linkableRanges(text: string): Range[] {
  return matchRanges(text, /\d+(?:[.,:/]\d+)+|[\p{L}\p{M}\p{N}]+(?:['’]\p{L}+)*|\S/gu)
}

export function hasLetters(text: string): boolean {
  return /\p{L}/u.test(text)
}

const MOST_INITIALS = 4

/** Not only signs, a Roman numeral, a lone letter, or more of them than `U.S.A.` or `Q&A` has. */
export function hasLanguage(text: string): boolean {
  if (/\p{L}[\p{L}\p{M}]/u.test(text)) return !/^\P{L}*(?:\p{L}|[IVX]+|[ivx]+)\P{L}*$/u.test(text)
  const letters = text.match(/\p{L}/gu)?.length ?? 0
  return letters > 1 && letters <= MOST_INITIALS
}

/** English words that hold a sentence together, and are not also Vietnamese words. */
export const functionWords = wordSet(`
  of and is are was were be been this that these those with for from not you your we our they their
  it its he she his her have has had will would should must could or but if at as by on all any which
  what when where who how there into about does did`)
