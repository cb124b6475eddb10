import { outputName } from '../embedding-table.ts'
import { concatenate, readMatrix } from '../weights.ts'
import { type Blueprint, linearOn } from './blueprint.ts'
import type { OnnxGraph, Value } from './onnx-graph.ts'
import { EXTRAS_IN_A_GROUP } from '../vocabulary/shortlist-columns.ts'

const BIAS = 'final_logits_bias'

/**
 * Scores each sentence's own pieces, whose weights the engine supplies as [sentence, group, width,
 * piece]. A product rounds by its shape, so groups of one size keep a result the same in any batch.
 */
function extraLogits(graph: OnnxGraph, rows: Value, bias: Float32Array): Value {
  const gather = (from: Value, index: string): Value =>
    graph.op('Gather', [from, graph.input(index, 'Int32Array')])
  const grid = graph.op('MatMul', [gather(rows, 'extrasToGrid'), graph.input('extraWeights')])
  const groups = gather(graph.reshape(grid, -1, EXTRAS_IN_A_GROUP), 'extrasToRows')
  // Spare places have the id -1, which reads the last bias and so hides them.
  const biases = graph.constant(concatenate([bias, Float32Array.of(-1e9)]))
  return graph.op('Add', [graph.reshape(groups, 0, -1), gather(biases, 'extraIds')])
}

/** A logit for each piece or, with a shortlist, for its pieces and then the sentence's own. */
export function outputLayer(graph: OnnxGraph, blueprint: Blueprint, stream: Value): Value {
  const { architecture, weights, shortlist } = blueprint
  const { logitScale, vocabulary, width } = architecture
  const rows =
    logitScale === 1
      ? stream
      : graph.op('Mul', [stream, graph.constant(Float32Array.of(logitScale))])
  const name = outputName(weights)
  const matrix = shortlist
    ? {
        rows: shortlist.length,
        columns: width,
        values: concatenate(shortlist.map((id) => weights.read(name, id, 1))),
      }
    : readMatrix(weights, name)
  const bias = weights.has(BIAS) ? weights.read(BIAS) : new Float32Array(vocabulary)
  const listedBias = shortlist ? Float32Array.from(shortlist, (id) => bias[id]!) : bias

  const apply = linearOn(graph, blueprint, 'lm_head', rows, 'careful')
  const logits = apply(matrix, listedBias.some(Boolean) ? listedBias : undefined)
  return shortlist
    ? graph.op('Concat', [logits, extraLogits(graph, rows, bias)], { axis: 1 })
    : logits
}
