import type { TextUnit } from './text-unit.ts'

export interface ReadOptions {
  readonly password?: string
  /** Each line of plain text stands alone: none is joined to the next. */
  readonly lines?: boolean
  readonly signal?: AbortSignal
  /** For formats that are slow to read, such as scans. From 0 to 1. */
  readonly onProgress?: (share: number) => void
}

export interface WriteOptions {
  /** Keep each original paragraph, cue or page beside its translation. */
  readonly bilingual?: boolean
  /** Told of each unit whose translation does not fit its place on the page. */
  readonly onOverflow?: (unit: number) => void
}

/** A file's text, and the way back into the file. `write` may be called more than once. */
export interface Document {
  readonly units: readonly TextUnit[]
  /** Counted from 1. They are copied as they are. */
  readonly pagesWithoutText?: readonly number[]
  /** Takes one translation for each unit, in order. */
  write(translations: readonly TextUnit[], options?: WriteOptions): Promise<Uint8Array>
}

/** Throws a `Problem` for a file that it cannot read. The caller adds the file's name. */
export interface Format {
  read(bytes: Uint8Array, options?: ReadOptions): Promise<Document>
}
