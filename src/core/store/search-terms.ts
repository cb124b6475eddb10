import { withoutAccents } from '../text/spelling.ts'

/** Words that must follow each other. Unless it was in quotes, the last may be unfinished. */
export interface Term {
  readonly words: readonly string[]
  readonly prefix: boolean
}

/** Enough to single out any entry, when a whole page is pasted into the search box. */
const longestQuery = 300

/** Keeps only letters and digits, so that no text can be read as FTS5's query syntax. */
export function parseTerms(query: string): Term[] {
  const text = query.trim().slice(0, longestQuery).normalize('NFC')
  return Array.from(text.matchAll(/["“”]([^"“”]*)(["“”])?|[^\s"“”]+/g), (match) => ({
    words: (match[1] ?? match[0]).match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [],
    prefix: match[2] === undefined,
  })).filter((term) => term.words.length > 0)
}

export function hasAccents(terms: readonly Term[]): boolean {
  return terms.some((term) => term.words.some((word) => withoutAccents(word) !== word))
}

/** An FTS5 query for all of the terms, with each word spelled as the index spells it. */
export function matchExpression(terms: readonly Term[], spell: (word: string) => string): string {
  return terms.map((t) => `"${t.words.map(spell).join(' ')}"${t.prefix ? '*' : ''}`).join(' AND ')
}
