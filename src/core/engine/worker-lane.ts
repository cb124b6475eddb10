import { createBirpc } from 'birpc'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import type { EngineThread, ThreadData } from './engine-thread.ts'

const entry = join(import.meta.dirname, 'engine-thread.cjs')

/** The entry is made by the bundler. Code that runs from source decodes on its own thread alone. */
export function hasWorkerLanes(): boolean {
  return existsSync(entry)
}

/** Another core's engine. Its calls reject if the thread dies. */
export function startWorkerLane(workerData: ThreadData): EngineThread {
  const worker = new Worker(entry, { workerData })
  const thread = createBirpc<EngineThread>(
    {},
    {
      post: (message) => worker.postMessage(message),
      on: (listener) => worker.on('message', listener),
      timeout: -1,
    },
  )
  for (const event of ['error', 'exit']) worker.on(event, () => thread.$close())
  return {
    ready: thread.ready,
    decode: thread.decode,
    async close() {
      // Ending a thread inside a native call can crash the process, so the sessions go first.
      await Promise.allSettled([thread.close()])
      await worker.terminate()
    },
  }
}
