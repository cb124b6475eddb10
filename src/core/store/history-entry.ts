import type { Range } from '../text/range.ts'

export type EntryKind = 'typed' | 'clipboard' | 'document'

export interface Entry {
  /** Also the entry's time, in milliseconds since 1970. */
  readonly id: number
  readonly kind: EntryKind
  readonly favourite: boolean
  /** A document's file name, and the path of its translation. Empty for other kinds. */
  readonly name: string
  readonly output: string
  readonly source: string
  readonly translation: string
}

export type NewEntry = Pick<Entry, 'kind' | 'source' | 'translation'> & Partial<Entry>

export interface Search {
  readonly query: string
  readonly kind?: EntryKind
  readonly favourite?: boolean
  /** In milliseconds since 1970. */
  readonly since?: number
}

/** Where a page of results ended. Entries that have the query's own accents come first. */
export interface Cursor {
  readonly accented: boolean
  readonly before: number
}

/** The part of a text that a list has room for, and where the search matches it. */
export interface Excerpt {
  readonly text: string
  readonly matches: readonly Range[]
}

export interface Hit extends Pick<Entry, 'id' | 'kind' | 'favourite'> {
  readonly name: Excerpt
  readonly source: Excerpt
  readonly translation: Excerpt
}

export interface Hits {
  readonly hits: readonly Hit[]
  readonly next?: Cursor
}
