import type { Batch, StepInput } from './batch.ts'
import type { Candidates } from './beam-search.ts'
import { borrowedCaches, type Caches } from './caches.ts'
import { sourceDistances } from './distances.ts'
import { residentCaches } from './gpu/resident-caches.ts'
import { uploadedCaches } from './gpu/uploaded-caches.ts'
import type { Network } from './network.ts'
import { type OutputColumns, outputColumns } from './output-columns.ts'
import { recurrentCaches } from './recurrent-caches.ts'
import type { Request } from './request.ts'
import { HIDDEN, rowGrid } from './row-grid.ts'
import { int64List, ort } from './runtime.ts'
import type { SentenceTensors } from './sentence-tensors.ts'

const cachesFor = { borrowed: borrowedCaches, resident: residentCaches, uploaded: uploadedCaches }

/** A batch of encoded sentences and their decoder caches. */
export class EncodedBatch implements Batch {
  private readonly network: Network
  private readonly caches: Caches
  private readonly columns: OutputColumns

  private constructor(network: Network, source: SentenceTensors, requests: readonly Request[]) {
    this.network = network
    const { architecture, caching } = network.model
    const open = architecture.body === 'lstm' ? recurrentCaches : cachesFor[caching]
    this.caches = open(network, source)
    this.columns = outputColumns(network, requests)
  }

  /** Sources are padded to the longest, or to `length`. */
  static async encode(
    network: Network,
    requests: readonly Request[],
    length?: number,
  ): Promise<EncodedBatch> {
    const { width, heads, positions } = network.model.architecture
    const sources = requests.map(({ source }) => source)
    const { rows, places, feeds } = rowGrid(
      sources.map((tokens) => tokens.length),
      heads,
      length,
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
    return new EncodedBatch(network, { ...encoded, sourceMask }, requests)
  }

  async step(input: StepInput): Promise<Candidates> {
    const { beams, forced, candidates } = input
    const { embeddings, model } = this.network
    const { width } = model.architecture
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
    const inputs = {
      embedded: new ort.Tensor('float32', embedded, [rows, width]),
      forced: new ort.Tensor('int32', forcedByRow, [rows, 1]),
      candidates: int64List([count]),
      ...feeds,
      ...columns.feeds(counts),
    }
    const outputs = await this.caches.step(inputs, input, places)
    const ranking = outputs.ranking!.data as Float32Array
    const stride = 1 + 2 * count
    return {
      count,
      forcedScore: (row) => ranking[row * stride]!,
      score: (row, rank) => ranking[row * stride + 1 + rank]!,
      token: (row, rank) =>
        columns.tokenAt(sentenceByRow[row]!, ranking[row * stride + 1 + count + rank]! | 0),
    }
  }

  close(): void {
    this.caches.close()
  }

  remove(sentence: number): void {
    this.caches.remove!(sentence)
    this.columns.remove(sentence)
  }
}
