import type { Database } from 'better-sqlite3'
import type { Pair } from './pair.ts'
import { prepared } from './prepared.ts'

export function listTerms(database: Database): Pair[] {
  return prepared<[], Pair>(database, 'SELECT english, vietnamese FROM glossary ORDER BY key').all()
}

/** Differs after any change: a term that is put always takes an id that was never used. */
export function termsStamp(database: Database): string {
  const stamp = "SELECT concat_ws(' ', count(*), max(id)) FROM glossary"
  return prepared<[], string>(database, stamp).pluck().get()!
}

/** Returns the terms that were removed or replaced. Putting those back undoes the change. */
export function changeTerms(
  database: Database,
  change: { readonly remove: readonly Pair[]; readonly put: readonly Pair[] },
  keyOf: (english: string) => string,
): Pair[] {
  const remove = prepared<[string], Pair>(
    database,
    'DELETE FROM glossary WHERE key = ? RETURNING english, vietnamese',
  )
  const put = prepared(
    database,
    'REPLACE INTO glossary (key, english, vietnamese) VALUES (?, ?, ?)',
  )
  return database
    .transaction(() => {
      const gone = [...change.remove, ...change.put].flatMap(({ english }) =>
        remove.all(keyOf(english)),
      )
      for (const { english, vietnamese } of change.put) put.run(keyOf(english), english, vietnamese)
      return gone
    })
    .immediate()
}
