import { createBirpc, type BirpcReturn } from 'birpc'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { dataFolder } from '../../core/paths.ts'
import { broadcast } from '../ipc.ts'
import { logError } from '../log.ts'
import type { SharedState } from '../shared-state.ts'
import type { StoreEvents, StoreService } from './store-service.ts'

export type Store = BirpcReturn<StoreService, StoreEvents>

const hour = 3_600_000

/** Starts the store thread, and keeps the history within the age limit. */
export function startStore(state: SharedState): Store {
  const thread = new Worker(join(import.meta.dirname, 'store-thread.cjs'))
  const store = createBirpc<StoreService, StoreEvents>(
    {
      historyChanged: () => broadcast('historyChanged', undefined),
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
    store.$close()
    state.notify({ code: 'history-unavailable', path: dataFolder() })
  })

  const expire = (): void => {
    const days = state.current.settings.historyDays
    if (days > 0) store.expire(Date.now() - days * 24 * hour).catch(logError)
  }
  state.follow(({ settings }) => settings.historyDays, expire)
  setInterval(expire, hour)
  return store
}
