import type { InferenceSession } from 'onnxruntime-node'
import type { Candidates } from './beam-search.ts'
import { pastDistances, sourceDistances } from './distances.ts'
import type { Network } from './network.ts'
import { type OutputColumns, outputColumns } from './output-columns.ts'
import { PastCache } from './past-cache.ts'
import type { Head, Request } from './request.ts'
import { HIDDEN, rowGrid } from './row-grid.ts'
import { ort } from './runtime.ts'
import type { Branch } from './search-tree.ts'
import { removeSentence, type SentenceTensors } from './sentence-tensors.ts'

export interface StepInput {
  /** Each sentence's live branches. They get their slots and attention filled in. */
  readonly beams: readonly (readonly Branch[])[]
  /** For each sentence, the token whose score is wanted whatever its rank. */
  readonly forced: readonly number[]
  readonly candidates: number
  readonly heads: readonly Head[]
}

/** A batch of encoded sentences and their decoder caches. */
export class TransformerBatch {
  private readonly network: Network
  private readonly source: SentenceTensors
  private readonly past: PastCache
  private readonly columns: OutputColumns

  private constructor(network: Network, source: SentenceTensors, requests: readonly Request[]) {
    this.network = network
    this.source = source
    this.past = new PastCache(network.model.architecture, requests.length)
    this.columns = outputColumns(network, requests)
  }

  static async encode(network: Network, requests: readonly Request[]): Promise<TransformerBatch> {
    const { width, heads, positions } = network.model.architecture
    const sources = requests.map(({ source }) => source)
    const { rows, places, feeds } = rowGrid(
      sources.map((tokens) => tokens.length),
      heads,
    )
    const embedded = new Float32Array(rows * width)
    const mask = new Float32Array(sources.length * places)
    let row = 0
    sources.forEach((tokens, sentence) => {
      tokens.forEach((token, position) =>
        network.embeddings.embed('encoder', token, position, embedded, row++),
      )
      mask.fill(HIDDEN, sentence * places + tokens.length, (sentence + 1) * places)
    })
    const sourceMask = new ort.Tensor('float32', mask, [sources.length, 1, 1, places])
    const encoded = await network.encoder.run({
      ...feeds,
      ...sourceDistances(positions, places),
      sourceMask,
      embedded: new ort.Tensor('float32', embedded, [rows, width]),
    })
    return new TransformerBatch(network, { ...encoded, sourceMask }, requests)
  }

  async step({ beams, forced, candidates, heads }: StepInput): Promise<Candidates> {
    const { embeddings, step, model } = this.network
    const { width, positions } = model.architecture
    const { columns } = this
    const count = Math.min(candidates, columns.count)
    const counts = beams.map((live) => live.length)
    const { rows, places, feeds } = rowGrid(counts, model.architecture.heads)
    const embedded = new Float32Array(rows * width)
    const forcedByRow = new Int32Array(rows)
    const sentenceByRow: number[] = []
    let row = 0
    beams.forEach((live, sentence) => {
      for (const { token, depth } of live) {
        forcedByRow[row] = columns.columnOf(sentence, forced[sentence]!)
        sentenceByRow.push(sentence)
        embeddings.embed('decoder', token, depth, embedded, row++)
      }
    })
    const pastMask = this.past.prepare(beams, places)
    const inputs = {
      pastMask,
      embedded: new ort.Tensor('float32', embedded, [rows, width]),
      forced: new ort.Tensor('int32', forcedByRow, [rows, 1]),
      candidates: new ort.Tensor('int64', BigInt64Array.of(BigInt(count)), [1]),
      ...feeds,
      ...pastDistances(positions, beams, pastMask),
      ...columns.feeds(counts),
      ...this.source,
      ...this.past.tensors,
    }
    const attention = new Set(heads.map(({ layer }) => `attention${layer}`))
    const outputs = await step.run(inputs, ['scores', 'tokens', 'newEntries', ...attention])

    this.past.store(beams, outputs.newEntries!.data as Float32Array)
    if (heads.length > 0) recordAttention(beams, heads, outputs)
    const scores = outputs.scores!.data as Float32Array
    // The low halves of 64-bit ids, which spares a BigInt for each.
    const tokens = new Int32Array((outputs.tokens!.data as BigInt64Array).buffer)
    return {
      count,
      token: (row, rank) => columns.tokenAt(sentenceByRow[row]!, tokens[2 * (row * count + rank)]!),
      score: (row, rank) => scores[row * (count + 1) + 1 + rank]!,
      forcedScore: (row) => scores[row * (count + 1)]!,
    }
  }

  close(): void {
    this.past.close()
  }

  /** The last sentence takes its place. */
  remove(sentence: number): void {
    removeSentence(this.source, sentence)
    removeSentence(this.past.tensors, sentence)
    this.columns.remove(sentence)
  }
}

function recordAttention(
  beams: StepInput['beams'],
  wanted: readonly Head[],
  outputs: InferenceSession.ReturnType,
): void {
  wanted.forEach(({ layer, head }, i) => {
    const { data, dims } = outputs[`attention${layer}`]!
    const [, heads, places, size] = dims as [number, number, number, number]
    beams.forEach((live, sentence) => {
      live.forEach((branch, place) => {
        const start = ((sentence * heads + head) * places + place) * size
        branch.attention ??= new Float32Array(wanted.length * size)
        branch.attention.set((data as Float32Array).subarray(start, start + size), i * size)
      })
    })
  })
}
