import { quantiseRows, transpose } from '../quantise.ts'
import type { Matrix } from '../weights.ts'
import type { OnnxGraph, Value } from './onnx-graph.ts'

/**
 * Readies rows, after an optional ReLU, to be multiplied by any number of weight matrices.
 * This is the only part of a graph that depends on the precision.
 */
export type Product = (graph: OnnxGraph, rows: Value, relu?: boolean) => (matrix: Matrix) => Value

const floatProduct: Product = (graph, rows, relu) => {
  const input = relu ? graph.op('Relu', [rows]) : rows
  return (matrix) => {
    const weights = transpose(matrix.values, matrix.rows)
    return graph.op('MatMul', [input, graph.constant(weights, [matrix.columns, matrix.rows])])
  }
}

/** Processors without VNNI add pairs of products in 16 bits, which 8-bit weights would overflow. */
const WEIGHT_LIMIT = 64

/**
 * Each row gets a scale of its own, so a sentence's result does not depend on its batch. A row of
 * zeros divides by zero and rounds to anything, which its scale of zero then cancels.
 */
const int8Product: Product = (graph, rows, relu) => {
  const largest = (of: Value): Value => graph.op('ReduceMax', [of, graph.list(-1)])
  const peaks = relu ? graph.op('Relu', [largest(rows)]) : largest(graph.op('Abs', [rows]))
  // With zero at the bottom of the range, rounding clips what ReLU would have.
  const [steps, zeroAt] = relu ? [255, 0] : [127, 128]
  const zero = graph.constant(Uint8Array.of(zeroAt), [])
  const step = graph.constant(Float32Array.of(1 / steps), [])
  const bytes = graph.op('QuantizeLinear', [graph.op('Div', [rows, peaks]), step, zero])
  return (matrix) => {
    const { values, scales } = quantiseRows(matrix, WEIGHT_LIMIT)
    return graph.op('com.microsoft.MatMulIntegerToFloat', [
      bytes,
      graph.constant(transpose(values, matrix.rows), [matrix.columns, matrix.rows]),
      peaks,
      graph.constant(scales.map((scale) => scale / steps)),
      zero,
    ])
  }
}

export const products = {
  fp32: floatProduct,
  int8: int8Product,
}
