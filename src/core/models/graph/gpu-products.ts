import { halves, quantiseRows } from '../quantise.ts'
import type { Value } from './onnx-graph.ts'
import { floatProduct, type Product, rectified } from './product.ts'

/** Only the product is in float16. Sums, norms and softmax stay in float32, and cannot overflow. */
export const halfProduct: Product = (graph, rows, relu) => {
  const input = graph.cast(rectified(graph, rows, relu), 'Uint16Array')
  return (matrix, bias) => {
    const weights = graph.constant(halves(matrix.values), [matrix.rows, matrix.columns])
    const terms = [input, weights, ...(bias ? [graph.constant(halves(bias))] : [])]
    return graph.cast(graph.op('Gemm', terms, { transB: 1 }), 'Float32Array')
  }
}

const HEADROOM = 64

/** T5's feed-forward layers pass 65,504, the largest float16. This makes room up to four million. */
export function withHeadroom(product: Product): Product {
  return (graph, rows, relu) => {
    const times = (value: Value, factor: number): Value =>
      graph.op('Mul', [value, graph.constant(Float32Array.of(factor))])
    const apply = product(graph, times(rows, 1 / HEADROOM), relu)
    return (matrix, bias) => {
      const lowered = bias?.map((value) => value / HEADROOM)
      return times(apply(matrix, lowered), HEADROOM)
    }
  }
}

/** WebGPU picks the kernel of a product with int8 weights by these attributes. */
const kernels = {
  /** In tiles of 16 rows by 128 columns. Only blocks of 32 have this kernel. */
  tiled: { block_size: 32 },
  /** Tiled too, and where the GPU has int8 dot products, each 128 values of a row are rounded. */
  rounded: { block_size: 32, accuracy_level: 4 },
  /** A workgroup for each row and 8 columns: 640, where five rows of 1,024 would make 8 tiles. */
  spread: { block_size: 64 },
}

/** Int8 weights and float32 rows, which needs no float16 of the GPU. */
export function int8WeightsProduct(kernel: keyof typeof kernels): Product {
  const block = kernels[kernel].block_size
  return (graph, rows, relu) => {
    const input = rectified(graph, rows, relu)
    return (matrix, bias) => {
      const { rows: N, columns: K } = matrix
      if (K % block !== 0) return floatProduct(graph, input)(matrix, bias)
      const blocks = { rows: (N * K) / block, columns: block, values: matrix.values }
      const { values, scales } = quantiseRows(blocks, 127)
      const bytes = new Uint8Array(values.buffer)
      for (let i = 0; i < bytes.length; i++) bytes[i]! ^= 128
      const weights = [graph.constant(bytes, [N, K / block, block]), graph.constant(scales)]
      return graph.op(
        'com.microsoft.MatMulNBits',
        [input, ...weights, ...(bias ? ['', '', graph.constant(bias)] : [])],
        { K, N, bits: 8, ...kernels[kernel] },
      )
    }
  }
}
