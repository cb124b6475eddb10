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
    graph.op('Sub', [rows, graph.op(reduction, [rows, graph.list(-1)])])
  return less(less(logits, 'ReduceMax'), 'ReduceLogSumExp')
}

/** The k best scores lie in the k groups with the best peaks, so two short sorts find them. */
function topByGroups(
  graph: OnnxGraph,
  scores: Value,
  k: Value,
  { columns, vocabulary }: OutputShape,
): Value[] {
  const spare = -columns & (GROUP - 1)
  const lowest = (): Value => graph.constant(Float32Array.of(-1e9), [])
  const whole = spare ? graph.op('Pad', [scores, graph.list(0, 0, 0, spare), lowest()]) : scores
  const peaks = graph.op('ReduceMax', [graph.reshape(whole, 0, -1, GROUP), graph.list(-1)], {
    keepdims: 0,
  })
  const [, groups] = graph.ops('TopK', [peaks, k], 2)
  // WebGPU does no arithmetic on 64-bit indices and picks only floats, so columns are looked up.
  const height = Math.ceil(vocabulary / GROUP) + 2
  const table = graph.constant(
    new Float32Array(height * GROUP).map((_, i) => i),
    [height, GROUP],
  )
  const members = graph.reshape(graph.op('Gather', [table, groups!]), 0, -1)
  const contenders = pick(graph, whole, graph.cast(members, 'Int32Array'))
  const [best, ranks] = graph.ops('TopK', [contenders, k], 2)
  return [best!, graph.cast(pick(graph, members, ranks!), 'Int32Array')]
}

/** Outputs each row's forced score and its best ones, with their columns. Logits stay inside. */
export function outputCandidates(graph: OnnxGraph, blueprint: Blueprint, states: Value): void {
  const logits = outputLayer(graph, blueprint, states)
  const { vocabulary } = blueprint.architecture
  const shape = { columns: blueprint.shortlist?.length ?? vocabulary, vocabulary }
  const isWebGpu = blueprint.caching === 'resident'
  const scores = isWebGpu ? logSoftmaxInParts(graph, logits) : graph.op('LogSoftmax', [logits])
  const k = graph.input('candidates', 'BigInt64Array')
  const byGroups = isWebGpu && shape.columns > LONGEST_QUICK_SORT
  const [best, tokens] = byGroups
    ? topByGroups(graph, scores, k, shape)
    : graph.ops('TopK', [scores, k], 2)
  const forced = pick(graph, scores, graph.input('forced', 'Int32Array'))
  graph.output('scores', graph.op('Concat', [forced, best!], { axis: 1 }))
  graph.output('tokens', tokens!, byGroups ? 'Int32Array' : 'BigInt64Array')
}
