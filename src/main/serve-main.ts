import { createBirpc, type BirpcReturn } from 'birpc'
import { logError } from './log.ts'

/** A utility process's end of `ChildProcess`. Returns the way to send events to main. */
export function serveMain<Events extends object>(service: object): BirpcReturn<Events, object> {
  process.on('uncaughtExceptionMonitor', logError)
  process.on('unhandledRejection', logError)
  return createBirpc<Events, object>(service, {
    post: (message) => process.parentPort.postMessage(message),
    on: (receive) => process.parentPort.on('message', ({ data }) => receive(data)),
    timeout: -1,
  })
}
