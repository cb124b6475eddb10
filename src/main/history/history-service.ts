import type { Database } from 'better-sqlite3'
import QuickLRU from 'quick-lru'
import type { DatabaseFile } from '../../core/store/database-file.ts'
import type { Cursor, Entry, Hits, NewEntry, Search } from '../../core/store/history-entry.ts'
import * as history from '../../core/store/history.ts'

export interface HistoryService {
  add(entry: NewEntry): void
  /** Adds an entry, or rewrites the last one of this kind. */
  addTyped(text: Pick<Entry, 'source' | 'translation'>, rewrite: boolean): void
  get(id: number): Entry | undefined
  search(search: Search, cursor?: Cursor): Hits
  favour(id: number, favourite: boolean): void
  remove(id: number): void
  /** Undoes `remove`. */
  restore(id: number): void
  expire(before: number): void
  clear(): void
  export(search: Search, path: string): Promise<void>
}

/** Translating goes on without a history that cannot be used. Its file tells the user, once. */
export function historyService(file: DatabaseFile, onChange: () => void): HistoryService {
  const removed = new QuickLRU<number, Entry>({ maxSize: 10 })
  let lastTyped: number | undefined

  const use = <T>(work: (database: Database) => T): T | undefined => file.attempt(work)
  function change(work: (database: Database) => unknown): void {
    use((database) => {
      work(database)
      // SQLite would keep each page that it has written, and so grow with the history.
      database.exec('PRAGMA shrink_memory')
    })
    onChange()
  }

  return {
    add: (entry) => change((database) => history.addEntry(database, entry)),
    addTyped: (text, rewrite) =>
      change((database) => {
        if (rewrite && lastTyped && history.changeEntry(database, lastTyped, text)) return
        lastTyped = history.addEntry(database, { kind: 'typed', ...text })
      }),
    get: (id) => use((database) => history.getEntry(database, id)),
    search: (search, cursor) =>
      use((database) => history.searchHistory(database, search, cursor)) ?? { hits: [] },
    favour: (id, favourite) =>
      void use((database) => history.changeEntry(database, id, { favourite })),
    remove(id) {
      const entry = use((database) => history.removeEntry(database, id))
      if (entry) removed.set(id, entry)
    },
    restore(id) {
      const entry = removed.get(id)
      if (removed.delete(id)) use((database) => history.addEntry(database, entry!))
    },
    expire: (before) => change((database) => history.expireEntries(database, before)),
    clear() {
      removed.clear()
      change(history.clearHistory)
    },
    async export(search, target) {
      const { exportHistory } = await import('../../core/store/history-csv.ts')
      await file.use((database) => exportHistory(database, search, target))
    },
  }
}
