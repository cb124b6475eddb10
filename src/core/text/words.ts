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

/** Not only signs, a lone letter or a Roman numeral, such as heads a chapter or a column. */
export function hasLanguage(text: string): boolean {
  return hasLetters(text) && !/^\P{L}*(?:\p{L}|[IVX]+|[ivx]+)\P{L}*$/u.test(text)
}

/** English words that hold a sentence together, and are not also Vietnamese words. */
export const functionWords = wordSet(`
  of and is are was were be been this that these those with for from not you your we our they their
  it its he she his her have has had will would should must could or but if at as by on all any which
  what when where who how there into about does did`)
