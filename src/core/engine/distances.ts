import type { Tensor } from 'onnxruntime-node'
import type { Positions } from '../models/architecture.ts'
import { ort } from './runtime.ts'
import type { Branch } from './search-tree.ts'

// The input of `models/graph/distance-bias.ts`, as [sentence, query, key]. Only T5 has it.

export function sourceDistances(positions: Positions, places: number): Record<string, Tensor> {
  if (positions.kind !== 'relative') return {}
  const { farthest } = positions
  const distances = new Int32Array(places * places).map((_, i) => {
    const offset = (i % places) - Math.floor(i / places)
    return farthest + Math.max(-farthest, Math.min(farthest, offset))
  })
  return { distances: new ort.Tensor('int32', distances, [1, places, places]) }
}

/** The cache's slots are in no order, so each branch's ancestors say how far back they are. */
export function pastDistances(
  positions: Positions,
  beams: readonly (readonly Branch[])[],
  pastMask: Tensor,
): Record<string, Tensor> {
  if (positions.kind !== 'relative') return {}
  const [sentences, , places, slots] = pastMask.dims as [number, number, number, number]
  const distances = new Int32Array(sentences * places * slots)
  beams.forEach((live, sentence) => {
    live.forEach((branch, place) => {
      const { depth } = branch
      const row = (sentence * places + place) * slots
      for (let past: Branch | undefined = branch; past; past = past.parent)
        distances[row + past.slot] = Math.max(0, positions.farthest + past.depth - depth)
    })
  })
  return { distances: new ort.Tensor('int32', distances, [sentences, places, slots]) }
}
