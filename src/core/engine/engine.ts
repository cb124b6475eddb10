import type { ConvertedModel } from '../models/converted-model.ts'
import { planBatches } from './batching.ts'
import { type BatchJob, decodeBatch } from './decode-batch.ts'
import { type DeviceName, devices } from './device.ts'
import type { EngineThread } from './engine-thread.ts'
import { type Network, openNetwork } from './network.ts'
import type { Hypothesis, Request, SearchSettings, TokenRules } from './request.ts'
import { Urgency } from './urgency.ts'
import { hasWorkerLanes, startWorkerLane } from './worker-lane.ts'

export interface DecodeOptions {
  /** Other calls pause between steps until this one is done. */
  readonly urgent?: boolean
  readonly signal?: AbortSignal
}

/** Gets each batch's results as it finishes: the requests' indices, and their hypotheses. */
export type OnBatch = (indices: number[], results: Hypothesis[][]) => Promise<void> | void

/**
 * Up to this many layers times width, a decoder's operators are too short to share among threads,
 * and a copy of the model is cheap. Each core then takes whole batches.
 */
const LARGEST_SMALL_DECODER = 1024
/** A small model's step costs little to start, and is quickest while its caches stay near the core. */
const SMALL_BATCH_SHARE = 0.25
const MOST_WORKERS = 8
/** A worker takes about as long to start as this many batches take to decode. */
const BATCHES_FOR_A_WORKER = 5

/** Decodes token ids to token ids. Calls may overlap. */
export class Engine {
  private readonly network: Network
  private readonly rules: TokenRules
  /** How many batches may be decoded at once. */
  private readonly lanes: number
  private readonly workers: EngineThread[] = []
  private readonly urgency = new Urgency()
  private patientCalls = 0

  private constructor(network: Network, rules: TokenRules, lanes: number) {
    this.network = network
    this.rules = rules
    this.lanes = lanes
  }

  static async open(
    model: ConvertedModel,
    rules: TokenRules,
    threads: number,
    device = devices.cpu,
  ): Promise<Engine> {
    const { width, decoderLayers } = model.architecture
    if (width * decoderLayers > LARGEST_SMALL_DECODER || model.caching !== 'borrowed')
      return new Engine(await openNetwork(model, threads, device), rules, 1)
    const batch = { ...device.batch, tokens: SMALL_BATCH_SHARE * device.batch.tokens }
    const network = await openNetwork(model, 1, { ...device, batch })
    return new Engine(network, rules, hasWorkerLanes() ? Math.min(threads, MOST_WORKERS) : 1)
  }

  get device(): DeviceName {
    return this.network.device.provider
  }

  /** Starts the workers that this much text will need, while the caller is still preparing it. */
  expect(tokens: number): void {
    this.workersFor(tokens / this.network.device.batch.tokens)
  }

  async decode(
    requests: readonly Request[],
    settings: SearchSettings,
    onBatch: OnBatch,
    options: DecodeOptions = {},
  ): Promise<void> {
    const call = this.run(requests, settings, onBatch, options)
    if (options.urgent) return this.urgency.during(call)
    this.patientCalls++
    await call.finally(() => this.patientCalls--)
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
      if (!urgent) await this.urgency.giveWay()
      signal?.throwIfAborted()
    }
    const queue = planBatches(requests, this.network.device.batch)
    const drain = async (
      decode: (job: BatchJob) => Promise<Hypothesis[][]>,
      isNeeded = (): boolean => true,
    ): Promise<void> => {
      while (queue.length > 0 && isNeeded()) {
        const indices = queue.shift()!
        await giveWay()
        const job = {
          requests: indices.map((index) => requests[index]!),
          settings,
          rules: this.rules,
        }
        await onBatch(indices, await decode(job))
      }
    }
    const decodeHere = (job: BatchJob): Promise<Hypothesis[][]> =>
      decodeBatch(this.network, job, giveWay)
    let working = 0
    const lanes = [
      // A step's buffers set off full collections, which cost most in this thread's large heap.
      drain(decodeHere, () => working < this.lanes),
      // An urgent call must not queue behind a batch that is waiting for it.
      ...this.workersFor(urgent && this.patientCalls > 0 ? 0 : queue.length).flatMap((worker) => {
        const ready = worker.ready().then(
          () => working++,
          () => undefined,
        )
        // This thread stands in for a worker that has died.
        const decode = (job: BatchJob): Promise<Hypothesis[][]> =>
          worker.decode(job, urgent).catch(() => decodeHere(job))
        // A worker has its next batch in hand, and need not wait while this thread is busy.
        return [ready, ready].map((turn) => turn.then(() => drain(decode)))
      }),
    ]
    await Promise.allSettled(lanes)
    await Promise.all(lanes)
  }

  private workersFor(batches: number): EngineThread[] {
    if (this.lanes === 1) return []
    const wanted = Math.min(this.lanes, Math.floor(batches / BATCHES_FOR_A_WORKER))
    while (this.workers.length < wanted)
      this.workers.push(
        startWorkerLane({ model: this.network.model, urgentCount: this.urgency.count }),
      )
    return this.workers.slice(0, Math.floor(batches / 3))
  }
}
