import { createBirpc, type BirpcReturn } from 'birpc'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { dataFolder } from '../../core/paths.ts'
import { broadcast } from '../ipc.ts'
import { logError } from '../log.ts'
import type { SharedState } from '../shared-state.ts'
import type { HistoryEvents, HistoryService } from './history-service.ts'

export type History = BirpcReturn<HistoryService, HistoryEvents>

const hour = 3_600_000

/** Starts the history thread, and keeps it within the age limit. */
export function startHistory(state: SharedState): History {
  const path = join(dataFolder(), 'history.db')
  const thread = new Worker(join(import.meta.dirname, 'history-thread.cjs'), { workerData: path })
  const history = createBirpc<HistoryService, HistoryEvents>(
    {
      changed: () => broadcast('historyChanged', undefined),
      notice: (notice) => state.notify(notice),
    },
    {
      post: (message) => thread.postMessage(message),
      on: (receive) => thread.on('message', receive),
      timeout: -1,
    },
  )
  thread.on('error', (error) => {
    logError(error)
    history.$close()
    state.notify({ code: 'history-unavailable', path })
  })

  const expire = (): void => {
    const days = state.current.settings.historyDays
    if (days > 0) history.expire(Date.now() - days * 24 * hour).catch(logError)
  }
  state.follow(({ settings }) => settings.historyDays, expire)
  setInterval(expire, hour)
  return history
}
