import { halves, quantiseRows, transpose } from '../quantise.ts'
import type { Value } from './onnx-graph.ts'
import { type Product, products, rectified } from './product.ts'

/** Only the product is in float16. Sums, norms and softmax stay in float32, and cannot overflow. */
const halfProduct: Product = (graph, rows, relu) => {
  const input = graph.cast(rectified(graph, rows, relu), 'Uint16Array')
  return (matrix) => {
    const weights = halves(transpose(matrix.values, matrix.rows))
    const result = graph.op('MatMul', [
      input,
      graph.constant(weights, [matrix.columns, matrix.rows]),
    ])
    return graph.cast(result, 'Float32Array')
  }
}

const HEADROOM = 64

/** T5's feed-forward layers pass 65,504, the largest float16. This makes room up to four million. */
export function withHeadroom(product: Product): Product {
  return (graph, rows, relu) => {
    const times = (value: Value, factor: number): Value =>
      graph.op('Mul', [value, graph.constant(Float32Array.of(factor))])
    const multiply = product(graph, times(rows, 1 / HEADROOM), relu)
    return (matrix) => times(multiply(matrix), HEADROOM)
  }
}

/** The one size of block for which WebGPU has a tiled kernel. */
const BLOCK = 32

/** Int8 weights and float32 rows, which needs no float16 of the GPU. */
const int8WeightsProduct: Product = (graph, rows, relu) => {
  const input = rectified(graph, rows, relu)
  return (matrix) => {
    const { rows: N, columns: K } = matrix
    if (K % BLOCK !== 0) return products.fp32(graph, input)(matrix)
    const blocks = { rows: (N * K) / BLOCK, columns: BLOCK, values: matrix.values }
    const { values, scales } = quantiseRows(blocks, 127)
    const bytes = new Uint8Array(values.buffer)
    for (let i = 0; i < bytes.length; i++) bytes[i]! ^= 128
    return graph.op(
      'com.microsoft.MatMulNBits',
      [input, graph.constant(bytes, [N, K / BLOCK, BLOCK]), graph.constant(scales)],
      { K, N, bits: 8, block_size: BLOCK },
    )
  }
}

export const gpuProducts = { fp16: halfProduct, 'int8-weights': int8WeightsProduct }
