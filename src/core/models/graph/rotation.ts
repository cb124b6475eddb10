import type { Product } from './product.ts'

const BLOCK = 64

/** The Walsh–Hadamard transform of each run of 64 values. It keeps dot products as they are. */
function rotated(original: Float32Array): Float32Array {
  const values = original.slice()
  for (let i = 0; i < values.length; i++) values[i]! /= Math.sqrt(BLOCK)
  for (let half = 1; half < BLOCK; half *= 2) {
    for (let start = 0; start < values.length; start += 2 * half) {
      for (let i = start; i < start + half; i++) {
        const other = values[i + half]!
        values[i + half] = values[i]! - other
        values[i]! += other
      }
    }
  }
  return values
}

/**
 * Some models keep a few channels far larger than the rest, and these take all of int8's range.
 * Rotating both sides of a product spreads each over its 63 neighbours, and changes no result.
 */
export function withRotation(product: Product): Product {
  const identity = new Float32Array(BLOCK * BLOCK).map((_, i) => Number(i % (BLOCK + 1) === 0))
  return (graph, rows) => (matrix, bias) => {
    if (matrix.columns % BLOCK !== 0) return product(graph, rows)(matrix, bias)
    const rotation = graph.constant(rotated(identity), [BLOCK, BLOCK])
    const blocks = graph.op('MatMul', [graph.reshape(rows, -1, BLOCK), rotation])
    const apply = product(graph, graph.reshape(blocks, -1, matrix.columns))
    return apply({ ...matrix, values: rotated(matrix.values) }, bias)
  }
}
