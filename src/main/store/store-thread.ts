// The entry of the thread that owns the databases, so that no query or export holds up a window.
import { createBirpc } from 'birpc'
import { join } from 'node:path'
import { parentPort } from 'node:worker_threads'
import { dataFolder } from '../../core/paths.ts'
import { aidsFileName, aidsMigrations } from '../../core/store/aids-migrations.ts'
import { DatabaseFile, type OnTrouble } from '../../core/store/database-file.ts'
import { historyMigrations } from '../../core/store/history-migrations.ts'
import { aidsService } from '../aids/aids-service.ts'
import { historyService } from '../history/history-service.ts'
import { logError } from '../log.ts'
import type { StoreEvents, StoreService } from './store-service.ts'

function tellOf(subject: 'history' | 'aids'): OnTrouble {
  return (trouble, path, cause) => {
    logError(cause)
    void main.notice.asEvent({ code: `${subject}-${trouble}`, path })
  }
}

const folder = dataFolder()
const history = new DatabaseFile(join(folder, 'history.db'), historyMigrations, tellOf('history'))
const aids = new DatabaseFile(join(folder, aidsFileName), aidsMigrations, tellOf('aids'))

const service: StoreService = {
  ...historyService(history, () => void main.historyChanged.asEvent()),
  ...aidsService(aids),
  close() {
    history.close()
    aids.close()
  },
}

const main = createBirpc<StoreEvents, StoreService>(service, {
  post: (message) => parentPort!.postMessage(message),
  on: (receive) => parentPort!.on('message', receive),
})

// Opening now brings any notice up at the start.
for (const file of [aids, history]) file.attempt(() => undefined)
