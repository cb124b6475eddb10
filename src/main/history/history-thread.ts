// The entry of the thread that owns the database, so that no query or export holds up a window.
import type { Database } from 'better-sqlite3'
import { createBirpc } from 'birpc'
import { parentPort, workerData } from 'node:worker_threads'
import QuickLRU from 'quick-lru'
import { NewerDatabase } from '../../core/store/database.ts'
import type { Entry } from '../../core/store/history-entry.ts'
import { HistoryFile } from '../../core/store/history-file.ts'
import * as history from '../../core/store/history.ts'
import { aidsService } from '../aids/aids-service.ts'
import { logError } from '../log.ts'
import type { HistoryEvents, HistoryService } from './history-service.ts'

const path = workerData as string
const file = new HistoryFile(
  path,
  (aside) => void main.notice.asEvent({ code: 'history-damaged', path: aside }),
)
const removed = new QuickLRU<number, Entry>({ maxSize: 10 })
let lastTyped: number | undefined
let complained = false

/** Translating goes on without a history that cannot be used. The user is told once. */
function use<T>(work: (database: Database) => T): T | undefined {
  try {
    return file.use(work)
  } catch (error) {
    if (complained) return undefined
    complained = true
    logError(error)
    const code = error instanceof NewerDatabase ? 'history-newer' : 'history-unavailable'
    void main.notice.asEvent({ code, path })
    return undefined
  }
}

function change(work: (database: Database) => unknown): void {
  use(work)
  void main.changed.asEvent()
}

const service: HistoryService = {
  ...aidsService(file),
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
  close: () => file.close(),
}

const main = createBirpc<HistoryEvents, HistoryService>(service, {
  post: (message) => parentPort!.postMessage(message),
  on: (receive) => parentPort!.on('message', receive),
})

// Opening now brings any notice up at the start.
use(() => undefined)
