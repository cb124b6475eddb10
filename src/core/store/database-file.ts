import type { Database } from 'better-sqlite3'
import { Problem } from '../problem.ts'
import { isCorruption, type Migrations, NewerDatabase, openDatabase } from './database.ts'
import { setAside } from './set-aside.ts'

export type Trouble = 'damaged' | 'newer' | 'unavailable'

/** `path` is where the file is now: a damaged one has moved. */
export type OnTrouble = (trouble: Trouble, path: string, cause: unknown) => void

/** A database behind a guard: whenever it proves damaged, it is set aside and begun afresh. */
export class DatabaseFile {
  readonly #path: string
  readonly #migrations: Migrations
  readonly #onTrouble: OnTrouble
  #database: Database | undefined
  #toldOfFailure = false

  constructor(path: string, migrations: Migrations, onTrouble: OnTrouble) {
    this.#path = path
    this.#migrations = migrations
    this.#onTrouble = onTrouble
  }

  /** Only the first failure is told to `onTrouble`, but each one is thrown. */
  use<T>(work: (database: Database) => T): T {
    try {
      return this.#useOrReplace(work)
    } catch (cause) {
      const trouble = cause instanceof NewerDatabase ? 'newer' : 'unavailable'
      if (!this.#toldOfFailure) this.#onTrouble(trouble, this.#path, cause)
      this.#toldOfFailure = true
      const message = `${this.#path} cannot be used: ${(cause as Error).message}.`
      throw new Problem('unwritable', message, { cause })
    }
  }

  /** For work that the app can go on without. */
  attempt<T>(work: (database: Database) => T): T | undefined {
    try {
      return this.use(work)
    } catch {
      return undefined
    }
  }

  close(): void {
    this.#database?.close()
    this.#database = undefined
  }

  /** Damage can lie in any page, and checking them all at each start would take seconds. */
  #useOrReplace<T>(work: (database: Database) => T): T {
    try {
      return work(this.#open())
    } catch (error) {
      if (!isCorruption(error)) throw error
      this.close()
      this.#onTrouble('damaged', setAside(this.#path), error)
      return work(this.#open())
    }
  }

  #open(): Database {
    return (this.#database ??= openDatabase(this.#path, this.#migrations))
  }
}
