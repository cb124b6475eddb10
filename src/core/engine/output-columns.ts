import type { Tensor } from 'onnxruntime-node'
import { EXTRAS_IN_A_GROUP } from '../models/vocabulary/shortlist-columns.ts'
import type { Network } from './network.ts'
import type { Request } from './request.ts'
import { rowGrid } from './row-grid.ts'
import { ort } from './runtime.ts'
import { removeSentence, type SentenceTensors } from './sentence-tensors.ts'

/** Which token each of the output layer's columns stands for, in each sentence of a batch. */
export interface OutputColumns {
  readonly count: number
  /** What the step graph needs, when the sentences have `counts` rows each. */
  feeds(counts: readonly number[]): Record<string, Tensor>
  columnOf(sentence: number, token: number): number
  tokenAt(sentence: number, column: number): number
  /** The last sentence takes its place. */
  remove(sentence: number): void
}

export function outputColumns(network: Network, requests: readonly Request[]): OutputColumns {
  const { shortlist, architecture } = network.model
  if (shortlist) return shortlistColumns(network, requests, shortlist)
  const same = (_: number, id: number): number => id
  const count = architecture.vocabulary
  return { count, feeds: () => ({}), columnOf: same, tokenAt: same, remove: () => undefined }
}

/** After the shortlist come a sentence's own source and prefix pieces, which no other can see. */
function shortlistColumns(
  { model, embeddings, listedColumns }: Network,
  requests: readonly Request[],
  shortlist: readonly number[],
): OutputColumns {
  const { width } = model.architecture
  const extras = requests.map(({ source, prefix = [] }) => {
    const words = source.filter((id) => !model.specialIds.includes(id))
    return [...new Set([...words, ...prefix])].filter((id) => !listedColumns.has(id))
  })
  const groups = Math.ceil(Math.max(1, ...extras.map((ids) => ids.length)) / EXTRAS_IN_A_GROUP)
  const places = groups * EXTRAS_IN_A_GROUP
  const weights = new Float32Array(extras.length * places * width)
  extras.forEach((ids, sentence) => {
    ids.forEach((id, place) => {
      const inGroup = place % EXTRAS_IN_A_GROUP
      const start = (sentence * places + place - inGroup) * width + inGroup
      const row = embeddings.outputs.row(id)
      for (let i = 0; i < width; i++) weights[start + i * EXTRAS_IN_A_GROUP] = row[i]!
    })
  })
  const dims = [extras.length, groups, width, EXTRAS_IN_A_GROUP]
  const tensors: SentenceTensors = { extraWeights: new ort.Tensor('float32', weights, dims) }

  return {
    count: shortlist.length,
    feeds(counts) {
      const { rows, feeds } = rowGrid(counts, groups)
      const ids = new Int32Array(rows * places).fill(-1)
      let row = 0
      counts.forEach((count, sentence) => {
        for (let i = 0; i < count; i++) ids.set(extras[sentence]!, row++ * places)
      })
      return {
        ...tensors,
        extrasToGrid: rowGrid(counts, 1).feeds.toGrid,
        extrasToRows: feeds.toRows,
        extraIds: new ort.Tensor('int32', ids, [rows, places]),
      }
    },
    columnOf: (sentence, token) =>
      listedColumns.get(token) ?? shortlist.length + extras[sentence]!.indexOf(token),
    tokenAt: (sentence, column) =>
      shortlist[column] ?? extras[sentence]![column - shortlist.length]!,
    remove(sentence) {
      removeSentence(tensors, sentence)
      extras[sentence] = extras.at(-1)!
      extras.pop()
    },
  }
}
