import Sqlite, { type Database } from 'better-sqlite3'
import { existsSync } from 'node:fs'
import { aidsMigrations } from './aids-migrations.ts'
import { isCorruption } from './database.ts'

/** Forgetting a large memory locks the file for a while, and a term must not be missed for it. */
const patienceMilliseconds = 120_000

/** A second connection, for translating. None if the file is not there yet, damaged or newer. */
export function openReader(path: string): Database | undefined {
  if (!existsSync(path)) return undefined
  const database = new Sqlite(path, { fileMustExist: true, timeout: patienceMilliseconds })
  let usable = false
  try {
    usable = database.pragma('user_version', { simple: true }) === aidsMigrations.length
  } catch (error) {
    if (!isCorruption(error)) throw error
  } finally {
    if (!usable) database.close()
  }
  return usable ? database : undefined
}
