import { withoutAccents } from '../text/spelling.ts'
import type { Database } from 'better-sqlite3'
import { sentenceKey } from '../text/sentence-key.ts'
import type { Pair } from './pair.ts'
import { prepared } from './prepared.ts'
import { matchExpression, parseTerms } from './search-terms.ts'

export interface FoundCorrections {
  /** The newest that match. */
  readonly found: readonly Pair[]
  readonly more: boolean
  /** How many the memory holds in all. */
  readonly total: number
}

const mostFound = 200
/** The translation process reads between transactions, so a long import is made of short ones. */
const batchSize = 2000

function eraser(database: Database): (key: string) => void {
  const find = prepared<[string], number>(database, 'SELECT id FROM memory WHERE key = ?').pluck()
  // The index reads the row to learn which words to erase, so the row goes last.
  const erasures = ['memory_words', 'memory'].map((table) =>
    prepared(database, `DELETE FROM ${table} WHERE rowid = ?`),
  )
  return (key) => {
    const id = find.get(key)
    if (id !== undefined) for (const erasure of erasures) erasure.run(BigInt(id))
  }
}

/** A later correction of a sentence replaces an earlier one. */
export function remember(database: Database, corrections: readonly Pair[]): void {
  const [erase, recall] = [eraser(database), recaller(database)]
  const insert = prepared(
    database,
    'INSERT INTO memory (key, english, vietnamese) VALUES (?, ?, ?)',
  )
  const newest = prepared(database, 'SELECT ifnull(max(id), 0) FROM memory').pluck().safeIntegers()
  const index = prepared(
    database,
    'INSERT INTO memory_words (rowid, english, vietnamese) SELECT * FROM memory_text WHERE id > ?',
  )
  const write = database.transaction((batch: readonly (readonly [string, Pair])[]) => {
    const changed = batch.filter(([key, { vietnamese }]) => recall(key) !== vietnamese)
    for (const [key] of changed) erase(key)
    const before = newest.get()
    for (const [key, { english, vietnamese }] of changed) insert.run(key, english, vietnamese)
    index.run(before)
  })
  const keyed = [...new Map(corrections.map((pair) => [sentenceKey(pair.english), pair]))]
  for (let start = 0; start < keyed.length; start += batchSize)
    write.immediate(keyed.slice(start, start + batchSize))
}

export function forget(database: Database, english: string): void {
  database.transaction(eraser(database)).immediate(sentenceKey(english))
}

export function forgetAll(database: Database): void {
  database.transaction(() =>
    database.exec("DELETE FROM memory; INSERT INTO memory_words(memory_words) VALUES('rebuild')"),
  )()
}

/** Looks up the Vietnamese for a `sentenceKey`. */
export function recaller(database: Database): (key: string) => string | undefined {
  const find = prepared<[string], string>(database, 'SELECT vietnamese FROM memory WHERE key = ?')
  find.pluck()
  return (key) => find.get(key)
}

export function allCorrections(database: Database): Iterable<Pair> {
  return database.prepare<[], Pair>('SELECT english, vietnamese FROM memory ORDER BY id').iterate()
}

export function searchCorrections(database: Database, query: string): FoundCorrections {
  const match = matchExpression(parseTerms(query), withoutAccents)
  const matching = `WHERE id IN (SELECT rowid FROM memory_words WHERE memory_words MATCH @match
                                 ORDER BY rowid DESC LIMIT @limit)`
  const found = prepared<[object], Pair>(
    database,
    `SELECT english, vietnamese FROM memory ${match ? matching : ''} ORDER BY id DESC LIMIT @limit`,
  ).all({ match, limit: mostFound + 1 })
  const total = prepared<[], number>(database, 'SELECT count(*) FROM memory').pluck().get()!
  return { found: found.slice(0, mostFound), more: found.length > mostFound, total }
}
