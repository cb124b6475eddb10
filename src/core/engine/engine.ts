import type { ConvertedModel } from '../models/converted-model.ts'
import { planBatches } from './batching.ts'
import { type BatchJob, decodeBatch } from './decode-batch.ts'
import { type DeviceName, devices } from './device.ts'
import type { EngineThread } from './engine-thread.ts'
import { type Network, openNetwork } from './network.ts'
import type { Hypothesis, Request, SearchSettings, TokenRules } from './request.ts'
import { hasWorkerLanes, startWorkerLane } from './worker-lane.ts'

export interface DecodeOptions {
  /** Other calls pause between steps until this one is done. */
  readonly urgent?: boolean
  readonly signal?: AbortSignal
}

/** Gets each batch's results as it finishes: the requests' indices, and their hypotheses. */
export type OnBatch = (indices: number[], results: Hypothesis[][]) => Promise<void> | void

/**
 * Up to this width, operators are too short to share among threads, and a copy of the model is
 * cheap. Each core then takes whole batches.
 */
const WIDEST_SMALL_MODEL = 384
const MOST_WORKERS = 7
/** A worker takes about as long to start as this many batches take to decode. */
const BATCHES_FOR_A_WORKER = 5

/** Decodes token ids to token ids. Calls may overlap. */
export class Engine {
  private readonly network: Network
  private readonly rules: TokenRules
  private readonly mostWorkers: number
  private readonly workers: EngineThread[] = []
  private readonly urgentCalls = new Set<Promise<void>>()

  private constructor(network: Network, rules: TokenRules, mostWorkers: number) {
    this.network = network
    this.rules = rules
    this.mostWorkers = mostWorkers
  }

  static async open(
    model: ConvertedModel,
    rules: TokenRules,
    threads: number,
    device = devices.cpu,
  ): Promise<Engine> {
    const isSmall = model.architecture.width <= WIDEST_SMALL_MODEL
    const workers =
      isSmall && model.caching === 'borrowed' && hasWorkerLanes()
        ? Math.min(threads - 1, MOST_WORKERS)
        : 0
    return new Engine(await openNetwork(model, isSmall ? 1 : threads, device), rules, workers)
  }

  get device(): DeviceName {
    return this.network.device.provider
  }

  async decode(
    requests: readonly Request[],
    settings: SearchSettings,
    onBatch: OnBatch,
    options: DecodeOptions = {},
  ): Promise<void> {
    const call = this.run(requests, settings, onBatch, options)
    if (options.urgent) this.urgentCalls.add(call)
    await call.finally(() => this.urgentCalls.delete(call))
  }

  async close(): Promise<void> {
    await Promise.all([this.network, ...this.workers].map((lane) => lane.close()))
  }

  private async run(
    requests: readonly Request[],
    settings: SearchSettings,
    onBatch: OnBatch,
    { urgent, signal }: DecodeOptions,
  ): Promise<void> {
    const giveWay = async (): Promise<void> => {
      while (!urgent && this.urgentCalls.size > 0) await Promise.allSettled(this.urgentCalls)
      signal?.throwIfAborted()
    }
    const queue = planBatches(requests, this.network.device.batch)
    const drain = async (decode: (job: BatchJob) => Promise<Hypothesis[][]>): Promise<void> => {
      for (let indices = queue.shift(); indices; indices = queue.shift()) {
        await giveWay()
        const job = {
          requests: indices.map((index) => requests[index]!),
          settings,
          rules: this.rules,
        }
        await onBatch(indices, await decode(job))
      }
    }
    const workers = this.workersFor(queue.length)
    const lanes = [
      drain((job) => decodeBatch(this.network, job, giveWay)),
      // A worker has its next batch in hand, and need not wait while this thread is in a step.
      ...[...workers, ...workers].map((worker) => worker.ready().then(() => drain(worker.decode))),
    ]
    await Promise.allSettled(lanes)
    await Promise.all(lanes)
  }

  private workersFor(batches: number): EngineThread[] {
    const wanted = Math.min(this.mostWorkers, Math.floor(batches / BATCHES_FOR_A_WORKER))
    while (this.workers.length < wanted) this.workers.push(startWorkerLane(this.network.model))
    return this.workers.slice(0, Math.floor(batches / 3))
  }
}
