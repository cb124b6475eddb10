import type { ConvertedModel } from '../models/converted-model.ts'
import { planBatches } from './batching.ts'
import { decodeBatch } from './decode-batch.ts'
import { type Network, openNetwork } from './network.ts'
import type { Hypothesis, Request, SearchSettings, TokenRules } from './request.ts'

export interface DecodeOptions {
  /** Other calls pause between steps until this one is done. */
  readonly urgent?: boolean
  readonly signal?: AbortSignal
}

/** Gets each batch's results as it finishes: the requests' indices, and their hypotheses. */
export type OnBatch = (indices: number[], results: Hypothesis[][]) => Promise<void> | void

/** Decodes token ids to token ids. Calls may overlap. */
export class Engine {
  private readonly network: Network
  private readonly rules: TokenRules
  private readonly urgentCalls = new Set<Promise<void>>()

  private constructor(network: Network, rules: TokenRules) {
    this.network = network
    this.rules = rules
  }

  static async open(model: ConvertedModel, rules: TokenRules, threads: number): Promise<Engine> {
    return new Engine(await openNetwork(model, threads), rules)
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

  close(): Promise<void> {
    return this.network.close()
  }

  private async run(
    requests: readonly Request[],
    settings: SearchSettings,
    onBatch: OnBatch,
    { urgent, signal }: DecodeOptions,
  ): Promise<void> {
    const beforeStep = async (): Promise<void> => {
      while (!urgent && this.urgentCalls.size > 0) await Promise.allSettled(this.urgentCalls)
      signal?.throwIfAborted()
    }
    for (const indices of planBatches(requests)) {
      const job = {
        requests: indices.map((index) => requests[index]!),
        settings,
        rules: this.rules,
      }
      await onBatch(indices, await decodeBatch(this.network, job, beforeStep))
    }
  }
}
