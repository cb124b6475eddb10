import type { Handlers } from '../ipc.ts'
import { outcomeOf } from '../outcome-of.ts'
import type { Parts } from '../parts.ts'
import { askWhereToSave } from '../shell/ask-where-to-save.ts'
import { openResult } from '../shell/open-result.ts'
import type { Store } from '../store/start-store.ts'

type HistoryHandlers = Pick<Handlers, Extract<keyof Handlers, `${string}${'Entry' | 'History'}`>>

export function historyHandlers({ recorder, main }: Parts, history: Store): HistoryHandlers {
  return {
    searchHistory(search, cursor) {
      recorder.flush()
      return history.search(search, cursor)
    },
    getEntry: (id) => history.get(id),
    openEntry: async (id, place) => openResult((await history.get(id))?.output, place),
    favourEntry: (id, favourite) => history.favour(id, favourite),
    removeEntry(id) {
      recorder.forget()
      return history.remove(id)
    },
    restoreEntry: (id) => history.restore(id),
    clearHistory() {
      recorder.flush()
      recorder.forget()
      return history.clear()
    },
    async exportHistory(search) {
      const filePath = await askWhereToSave(main.window, 'dich-history', 'csv')
      if (!filePath) return 'cancelled'
      const { failure } = await outcomeOf(() => history.export(search, filePath))
      return failure ? 'failed' : 'saved'
    },
  }
}
