import type { Database } from 'better-sqlite3'
import { isCorruption, openDatabase } from './database.ts'
import { setAside } from './set-aside.ts'

/** The database behind a guard: whenever it proves damaged, it is set aside and begun afresh. */
export class HistoryFile {
  readonly #path: string
  readonly #onSetAside: (path: string) => void
  #database: Database | undefined

  constructor(path: string, onSetAside: (path: string) => void) {
    this.#path = path
    this.#onSetAside = onSetAside
  }

  /** Damage can lie in any page, and checking them all at each start would take seconds. */
  use<T>(work: (database: Database) => T): T {
    try {
      return work((this.#database ??= openDatabase(this.#path)))
    } catch (error) {
      if (!isCorruption(error)) throw error
      this.close()
      this.#onSetAside(setAside(this.#path))
      return work((this.#database = openDatabase(this.#path)))
    }
  }

  close(): void {
    this.#database?.close()
    this.#database = undefined
  }
}
