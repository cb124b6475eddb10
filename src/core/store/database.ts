import Sqlite, { type Database } from 'better-sqlite3'
import { existsSync, writeFileSync } from 'node:fs'

/** Step N takes a database from version N to N + 1. A released step is never edited. */
export type Migrations = readonly string[]

export class NewerDatabase extends Error {
  override readonly name = 'NewerDatabase'
}

export function isCorruption(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError && /^SQLITE_(CORRUPT|NOTADB)/.test(error.code)
}

/**
 * Opens the database and brings it up to date, all or nothing. It keeps SQLite's rollback journal,
 * because a write-ahead log would hold on to deleted text.
 */
export function openDatabase(path: string, steps: Migrations): Database {
  // SQLite would let the computer's other users read it.
  if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: 0o600 })
  const database = new Sqlite(path)
  try {
    database.pragma('secure_delete = on')
    database.transaction(() => migrate(database, steps))()
    return database
  } catch (error) {
    database.close()
    throw error
  }
}

function migrate(database: Database, steps: Migrations): void {
  const version = database.pragma('user_version', { simple: true }) as number
  if (version > steps.length) throw new NewerDatabase(`the database has version ${version}`)
  if (version === steps.length) return
  for (const step of steps.slice(version)) database.exec(step)
  database.pragma(`user_version = ${steps.length}`)
}
