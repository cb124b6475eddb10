// The entry of a worker thread that holds its own copy of a model. `worker-lane.ts` starts it.
import { createBirpc } from 'birpc'
import { parentPort, workerData } from 'node:worker_threads'
import type { ConvertedModel } from '../models/converted-model.ts'
import { type BatchJob, decodeBatch } from './decode-batch.ts'
import { inTurn } from './in-turn.ts'
import { openNetwork } from './network.ts'

const network = openNetwork(workerData as ConvertedModel, 1)

const functions = {
  async ready(): Promise<void> {
    await network
  },
  /** One batch at a time: two would push each other out of the processor's cache. */
  decode: inTurn(async (job: BatchJob) => decodeBatch(await network, job)),
  close: async (): Promise<void> => (await network).close(),
}
export type EngineThread = typeof functions

createBirpc(functions, {
  post: (message) => parentPort!.postMessage(message),
  on: (listener) => parentPort!.on('message', listener),
})
