// The entry of a worker thread that holds its own copy of a model. `worker-lane.ts` starts it.
import { createBirpc } from 'birpc'
import { parentPort, workerData } from 'node:worker_threads'
import type { ConvertedModel } from '../models/converted-model.ts'
import { type BatchJob, decodeBatch } from './decode-batch.ts'
import { inTurn } from './in-turn.ts'
import { openNetwork } from './network.ts'
import { sleepWhileUrgent } from './urgency.ts'

export interface ThreadData {
  readonly model: ConvertedModel
  /** How many urgent calls the engine is serving, for which this thread leaves its core. */
  readonly urgentCount: Int32Array
}

const { model, urgentCount } = workerData as ThreadData
const network = openNetwork(model, 1)

const functions = {
  async ready(): Promise<void> {
    await network
  },
  /** One batch at a time: two would push each other out of the processor's cache. */
  decode: inTurn(async (job: BatchJob, urgent?: boolean) =>
    decodeBatch(await network, job, urgent ? undefined : () => sleepWhileUrgent(urgentCount)),
  ),
  close: async (): Promise<void> => (await network).close(),
}
export type EngineThread = typeof functions

createBirpc(functions, {
  post: (message) => parentPort!.postMessage(message),
  on: (listener) => parentPort!.on('message', listener),
})
