import { availableParallelism } from 'node:os'
import { type DeviceOptions, type EngineOnDevice, openEngine } from '../devices/open-engine.ts'
import { type Device, type DeviceName, devices } from '../engine/device.ts'
import { type DecodeOptions, Engine } from '../engine/engine.ts'
import type { Hypothesis, Request, SearchSettings } from '../engine/request.ts'
import type { ConvertedModel, Precision } from '../models/converted-model.ts'
import { findModel } from '../models/find-model.ts'
import { convertedModel } from '../models/graph-cache.ts'
import { defaultModel } from '../models/model-store.ts'
import { openTokenizer, type Tokenizer, type Tokens } from '../models/tokenizer.ts'

export interface ModelOptions {
  /** An id or a checkpoint's folder. Without it, the user's default model. */
  readonly model?: string
  readonly threads?: number
  /** How a GPU is chosen, checked and guarded. Without it, the CPU. */
  readonly devices?: DeviceOptions
  /** For tests and benchmarks: run just so, in this process. */
  readonly device?: Device
  readonly precision?: Precision
}

export interface Prompt {
  readonly source: Tokens
  readonly prefix?: readonly number[]
  /** Exactly this many tokens, for timing weights that would never end a sentence. */
  readonly length?: number
}

export interface Output extends Hypothesis {
  /** What follows the prefix, with a leading space if it begins a new word there. */
  readonly text: string
}

const CHARACTERS_IN_A_TOKEN = 4

/** A model with its tokenizer: the engine's ids on one side, text on the other. */
export class TextModel {
  /** The id or folder by which it was opened. */
  readonly name: string
  readonly converted: ConvertedModel
  readonly tokenizer: Tokenizer
  private readonly engine: EngineOnDevice

  private constructor(
    name: string,
    converted: ConvertedModel,
    tokenizer: Tokenizer,
    engine: EngineOnDevice,
  ) {
    this.name = name
    this.converted = converted
    this.tokenizer = tokenizer
    this.engine = engine
  }

  static async open({
    model = defaultModel(),
    threads = availableParallelism(),
    devices: options,
    device = devices.cpu,
    precision = device.precision,
  }: ModelOptions = {}): Promise<TextModel> {
    const checkpoint = findModel(model)
    const converted = await convertedModel(checkpoint, { ...device, precision })
    const { folder, framing, specialIds } = converted
    const tokenizer = openTokenizer(folder, specialIds)
    const rules = { opening: framing.beforeTarget, end: framing.end, banned: new Set(specialIds) }
    const toRequests = async (texts: readonly string[]): Promise<Request[]> =>
      (await tokenizer.encode(texts)).map((source) => toRequest(converted, { source }))
    const engine = await (options
      ? openEngine({ checkpoint, model: converted, rules, threads, toRequests }, options)
      : Engine.open(converted, rules, threads, device))
    return new TextModel(model, converted, tokenizer, engine)
  }

  get device(): DeviceName {
    return this.engine.device
  }

  /** Tokens that the model puts before the source's own. */
  get sourceTags(): readonly number[] {
    return this.converted.framing.beforeSource
  }

  /** Gets ready for this much English. */
  expect(characters: number): void {
    this.engine.expect?.(characters / CHARACTERS_IN_A_TOKEN)
  }

  /** Tells `onOutputs` of each prompt's hypotheses, best first, as soon as its batch is done. */
  decode(
    prompts: readonly Prompt[],
    settings: SearchSettings,
    onOutputs: (index: number, outputs: Output[]) => void,
    options?: DecodeOptions,
  ): Promise<void> {
    const { tokenizer } = this
    const onBatch = async (indices: number[], results: Hypothesis[][]): Promise<void> => {
      const skipped = indices.map((index) => prompts[index]!.prefix?.length ?? 0)
      const sequences = results.flatMap((list, i) =>
        list.map(({ tokens }) => tokens.slice(skipped[i])),
      )
      const texts = await tokenizer.decode(sequences)
      let next = 0
      results.forEach((list, i) => {
        const outputs = list.map((hypothesis) => {
          const following = skipped[i] ? hypothesis.tokens[skipped[i]] : undefined
          const isApart = following !== undefined && tokenizer.pieceOf(following).startsWith(' ')
          return { ...hypothesis, text: (isApart ? ' ' : '') + texts[next++]!.trim() }
        })
        onOutputs(indices[i]!, outputs)
      })
    }
    return this.engine.decode(
      prompts.map((prompt) => toRequest(this.converted, prompt)),
      settings,
      onBatch,
      options,
    )
  }

  /** Makes the model write each target, and returns what it thought of it. */
  async score(
    sources: readonly string[],
    targets: readonly string[],
    settings: SearchSettings,
  ): Promise<Output[]> {
    const [from, to] = await Promise.all([
      this.tokenizer.encode(sources),
      this.tokenizer.encode(targets, 'target'),
    ])
    const { end } = this.converted.framing
    const prompts = from.map((source, i) => ({ source, prefix: [...to[i]!.ids, end] }))
    const scored: Output[] = []
    await this.decode(
      prompts,
      settings,
      (i, [output]) => (scored[i] = { ...output!, text: targets[i]! }),
    )
    return scored
  }

  close(): Promise<void> {
    return this.engine.close()
  }
}

function toRequest(
  { framing }: ConvertedModel,
  { source: { ids }, prefix = [], length }: Prompt,
): Request {
  const source = [...framing.beforeSource, ...ids, ...framing.afterSource]
  return {
    source,
    prefix,
    minLength: length,
    maxLength: length ?? prefix.length + 2 * ids.length + 16,
  }
}
