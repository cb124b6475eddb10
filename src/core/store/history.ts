import type { Database } from 'better-sqlite3'
import { excerpt, highlightPattern } from './excerpt.ts'
import { findEntries } from './find-entries.ts'
import type { Cursor, Entry, Hits, NewEntry, Search } from './history-entry.ts'
import { prepared } from './prepared.ts'
import { parseTerms } from './search-terms.ts'

type Row = Omit<Entry, 'favourite'> & { readonly favourite: number }

const pageSize = 40
const indexes = [
  { table: 'plain_words', view: 'plain_text' },
  { table: 'accented_words', view: 'accented_text' },
]

export function getEntry(database: Database, id: number): Entry | undefined {
  const row = prepared<[number], Row>(database, 'SELECT * FROM history WHERE id = ?').get(id)
  return row && { ...row, favourite: row.favourite === 1 }
}

/** Stores the entry under its id or, where that is taken, the next free one, which it returns. */
export function addEntry(database: Database, entry: NewEntry): number {
  return database.transaction(() => {
    let id = entry.id ?? Date.now()
    const taken = prepared(database, 'SELECT 1 FROM history WHERE id = ?')
    while (taken.get(id)) id++
    const { kind, favourite = false, name = '', output = '', source, translation } = entry
    prepared(database, 'INSERT INTO history VALUES (?, ?, ?, ?, ?, ?, ?)').run(
      id,
      kind,
      Number(favourite),
      nfc(name),
      output,
      nfc(source),
      nfc(translation),
    )
    for (const { table, view } of indexes) {
      const copy = `INSERT INTO ${table} (rowid, text, tags) SELECT * FROM ${view} WHERE id = ?`
      prepared(database, copy).run(id)
    }
    return id
  })()
}

/** Erases the entry from the file and its indexes. Adding what this returns undoes it. */
export function removeEntry(database: Database, id: number): Entry | undefined {
  return database.transaction(() => {
    const entry = getEntry(database, id)
    if (!entry) return undefined
    // An index reads the row to learn which words to erase, so the row goes last.
    for (const table of [...indexes.map((index) => index.table), 'history'])
      prepared(database, `DELETE FROM ${table} WHERE rowid = ?`).run(BigInt(id))
    return entry
  })()
}

/** Returns whether the entry was still there. */
export function changeEntry(database: Database, id: number, change: Partial<Entry>): boolean {
  return database.transaction(() => {
    const entry = removeEntry(database, id)
    if (entry) addEntry(database, { ...entry, ...change })
    return entry !== undefined
  })()
}

/** Erases entries from before the time, except favourites. */
export function expireEntries(database: Database, before: number): void {
  const old = 'FROM history WHERE id < ? AND NOT favourite'
  database.transaction(() => {
    const ids = prepared<[number], number>(database, `SELECT id ${old}`).pluck().all(before)
    if (ids.length < 1000) {
      for (const id of ids) removeEntry(database, id)
    } else {
      prepared(database, `DELETE ${old}`).run(before)
      rebuildIndexes(database)
    }
  })()
}

export function clearHistory(database: Database): void {
  database.transaction(() => {
    database.exec('DELETE FROM history')
    rebuildIndexes(database)
  })()
  database.exec('VACUUM')
}

/** Far quicker than indexing or erasing many entries one by one. */
export function rebuildIndexes(database: Database): void {
  for (const { table } of indexes) database.exec(`INSERT INTO ${table}(${table}) VALUES('rebuild')`)
}

export function searchHistory(database: Database, search: Search, cursor?: Cursor): Hits {
  const { ids, next } = findEntries(database, search, pageSize, cursor)
  const pattern = highlightPattern(parseTerms(search.query))
  const hits = ids.map((id) => {
    const { kind, favourite, name, source, translation } = getEntry(database, id)!
    return {
      id,
      kind,
      favourite,
      name: excerpt(name, pattern),
      source: excerpt(source, pattern),
      translation: excerpt(translation, pattern),
    }
  })
  return { hits, next }
}

function nfc(text: string): string {
  return text.toWellFormed().normalize('NFC')
}
