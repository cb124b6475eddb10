import type { Side } from '../architecture.ts'
import { readMatrix } from '../weights.ts'
import type { Blueprint } from './blueprint.ts'
import type { OnnxGraph, Value } from './onnx-graph.ts'

/** The nearer half of the buckets hold one distance each, and the rest ever more, up to `farthest`. */
function bucketOf(distance: number, buckets: number, farthest: number): number {
  const exact = buckets >> 1
  if (distance < exact) return distance
  const share = Math.log(distance / exact) / Math.log(farthest / exact)
  // A power of two lies on a bucket's edge, where rounding must not put it below.
  return Math.min(buckets - 1, exact + Math.floor(share * (buckets - exact) + 1e-9))
}

/**
 * The self-attention mask, with T5's bias for each pair's distance added. The engine supplies
 * `distances`: a key's position less its query's, within ±`farthest`, and then plus `farthest`.
 */
export function withDistanceBias(
  graph: OnnxGraph,
  { architecture: { positions, heads }, weights }: Blueprint,
  side: Side,
  mask: Value,
): Value {
  if (positions.kind !== 'relative') return mask
  const { farthest } = positions
  const { rows: buckets, values } = readMatrix(weights, `${side}.distance_bias.weight`)
  const each = side === 'encoder' ? buckets / 2 : buckets
  const table = new Float32Array((2 * farthest + 1) * heads).map((_, i) => {
    const [offset, head] = [Math.floor(i / heads) - farthest, i % heads]
    const ahead = offset > 0 ? buckets - each : 0
    const bucket = ahead + bucketOf(Math.abs(offset), each, farthest)
    // Softmax ignores a shift, and this one spares the decoder a bias for a token's own score.
    return values[bucket * heads + head]! - values[head]!
  })
  const distances = graph.input('distances', 'Int32Array')
  const bias = graph.op('Gather', [graph.constant(table, [2 * farthest + 1, heads]), distances])
  return graph.op('Add', [mask, graph.op('Transpose', [bias], { perm: [0, 3, 1, 2] })])
}
