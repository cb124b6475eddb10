import { EXTRAS_IN_A_GROUP as GROUP } from '../vocabulary/shortlist-columns.ts'
import type { Blueprint } from './blueprint.ts'
import type { OnnxGraph, Value } from './onnx-graph.ts'
import { outputLayer } from './output-layer.ts'

/** The output layer's size. A sentence's own pieces may follow its `columns`, in whole groups. */
interface OutputShape {
  readonly columns: number
  readonly vocabulary: number
}

/** WebGPU sorts up to this many values in one pass. NLLB's shortlist would take it 105. */
const LONGEST_QUICK_SORT = 2048

function pick(graph: OnnxGraph, rows: Value, columns: Value): Value {
  return graph.op('GatherElements', [rows, columns], { axis: 1 })
}

/** WebGPU has no LogSoftmax, and its ReduceLogSumExp overflows unless the peak is taken off first. */
function logSoftmaxInParts(graph: OnnxGraph, logits: Value): Value {
  const less = (rows: Value, reduction: string): Value =>
    graph.op('Sub', [rows, graph.op(reduction, [rows], { axes: [-1] })])
  return less(less(logits, 'ReduceMax'), 'ReduceLogSumExp')
}

/**
 * The columns in the groups of `size` at `indices`, as floats. They are looked up, because WebGPU
 * can do nothing else with a 64-bit index.
 */
function columnsAt(graph: OnnxGraph, indices: Value, size: number, shape: OutputShape): Value {
  const height = Math.ceil((shape.vocabulary + 2 * GROUP) / size)
  const columns = new Float32Array(height * size).map((_, i) => i)
  const table = graph.constant(columns, [height, size])
  return graph.reshape(graph.op('Gather', [table, indices]), 0, -1)
}

/** The k best scores, and their columns. They lie in the k groups with the best peaks. */
function topByGroups(graph: OnnxGraph, scores: Value, k: Value, shape: OutputShape): Value[] {
  const spare = -shape.columns & (GROUP - 1)
  const lowest = (): Value => graph.constant(Float32Array.of(-1e9), [])
  const whole = spare ? graph.op('Pad', [scores, graph.list(0, 0, 0, spare), lowest()]) : scores
  const peaks = graph.op('ReduceMax', [graph.reshape(whole, 0, -1, GROUP)], {
    axes: [-1],
    keepdims: 0,
  })
  const [, groups] = graph.ops('TopK', [peaks, k], 2)
  const members = columnsAt(graph, groups!, GROUP, shape)
  const contenders = pick(graph, whole, graph.cast(members, 'Int32Array'))
  const [best, ranks] = graph.ops('TopK', [contenders, k], 2)
  return [best!, pick(graph, members, ranks!)]
}

function topAtOnce(graph: OnnxGraph, scores: Value, k: Value, shape: OutputShape): Value[] {
  const [best, columns] = graph.ops('TopK', [scores, k], 2)
  return [best!, columnsAt(graph, columns!, 1, shape)]
}

/**
 * Logits stay inside. For each row, the output has the forced token's score, the best scores and
 * their columns: all in one, since each output costs a GPU a wait.
 */
export function outputCandidates(graph: OnnxGraph, blueprint: Blueprint, states: Value): void {
  const logits = outputLayer(graph, blueprint, states)
  const { vocabulary } = blueprint.architecture
  const shape = { columns: blueprint.shortlist?.length ?? vocabulary, vocabulary }
  const isWebGpu = blueprint.caching === 'resident'
  const scores = isWebGpu ? logSoftmaxInParts(graph, logits) : graph.op('LogSoftmax', [logits])
  const k = graph.input('candidates', 'BigInt64Array')
  const top = isWebGpu && shape.columns > LONGEST_QUICK_SORT ? topByGroups : topAtOnce
  const forced = pick(graph, scores, graph.input('forced', 'Int32Array'))
  graph.output(
    'ranking',
    graph.op('Concat', [forced, ...top(graph, scores, k, shape)], { axis: 1 }),
  )
}
