import { quantiseRows, transpose } from '../quantise.ts'
import type { Matrix } from '../weights.ts'
import type { OnnxGraph, Value } from './onnx-graph.ts'

/** A product, and then its bias. */
export type Linear = (matrix: Matrix, bias?: Float32Array) => Value

/**
 * Readies rows, after an optional ReLU, to be multiplied by any number of weight matrices.
 * This is the only part of a graph that depends on the precision.
 */
export type Product = (graph: OnnxGraph, rows: Value, relu?: boolean) => Linear

/** For kernels that cannot add a bias themselves. */
function withBias(graph: OnnxGraph, multiply: (matrix: Matrix) => Value): Linear {
  return (matrix, bias) =>
    bias ? graph.op('Add', [multiply(matrix), graph.constant(bias)]) : multiply(matrix)
}

export function rectified(graph: OnnxGraph, rows: Value, relu?: boolean): Value {
  return relu ? graph.op('Relu', [rows]) : rows
}

export const floatProduct: Product = (graph, rows, relu) => {
  const input = rectified(graph, rows, relu)
  return withBias(graph, (matrix) => {
    const weights = transpose(matrix.values, matrix.rows)
    return graph.op('MatMul', [input, graph.constant(weights, [matrix.columns, matrix.rows])])
  })
}

/** Processors without VNNI add pairs of products in 16 bits, which 8-bit weights would overflow. */
const WEIGHT_LIMIT = 64

/** Rounds `rows`, which reach `peak`, to bytes. The result is times `scale` for each row, if given. */
function int8Linear(
  graph: OnnxGraph,
  rows: Value,
  { relu, peak, scale }: { relu: boolean; peak: number; scale?: Value },
): Linear {
  // With zero at the bottom of the range, rounding clips what ReLU would have.
  const [steps, zeroAt] = relu ? [255, 0] : [127, 128]
  const zero = graph.constant(Uint8Array.of(zeroAt), [])
  const step = graph.constant(Float32Array.of(peak / steps), [])
  const bytes = graph.op('QuantizeLinear', [rows, step, zero])
  return (matrix, bias) => {
    const { values, scales } = quantiseRows(matrix, WEIGHT_LIMIT)
    return graph.op('com.microsoft.MatMulIntegerToFloat', [
      bytes,
      graph.constant(transpose(values, matrix.rows), [matrix.columns, matrix.rows]),
      scale ?? step,
      graph.constant(scale ? scales.map((each) => each / steps) : scales),
      zero,
      ...(bias ? ['', graph.constant(bias)] : []),
    ])
  }
}

/**
 * Each row gets a scale of its own, so a sentence's result does not depend on its batch. A row of
 * zeros divides by zero and rounds to anything, which its scale of zero then cancels.
 */
export const int8Product: Product = (graph, rows, relu = false) => {
  const largest = (of: Value): Value => graph.op('ReduceMax', [of], { axes: [-1] })
  const scale = relu ? graph.op('Relu', [largest(rows)]) : largest(graph.op('Abs', [rows]))
  const scaled = graph.op('Div', [rows, scale])
  return withBias(graph, int8Linear(graph, scaled, { relu, peak: 1, scale }))
}

/**
 * For rows whose peak the checkpoint states. With one scale for all, the kernel can add the bias,
 * and two operators do the work of six.
 */
export function calibratedLinear(
  graph: OnnxGraph,
  rows: Value,
  peak: number,
  relu = false,
): Linear {
  return int8Linear(graph, rows, { relu, peak })
}
