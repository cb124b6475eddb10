import { embeddingName } from '../embedding-table.ts'
import { readMatrix } from '../weights.ts'
import { Attention } from './attention.ts'
import { type Blueprint, Layers } from './layers.ts'
import type { OnnxGraph, Value } from './onnx-graph.ts'

/**
 * One decoding step. The caches are inputs, which the runtime borrows, and only the new tokens'
 * keys and values come back, since it copies outputs. Logits stay inside the graph.
 */
export function buildStep(graph: OnnxGraph, blueprint: Blueprint): void {
  const { architecture, weights, product } = blueprint
  const layers = new Layers(graph, blueprint)
  const attention = new Attention(graph, architecture.width / architecture.heads)
  const [sourceMask, pastMask] = [graph.input('sourceMask'), graph.input('pastMask')]
  const newEntries: Value[] = []
  const attentionWeights: Value[] = []

  let stream = graph.input('embedded')
  for (let i = 0; i < architecture.decoderLayers; i++) {
    const layer = `model.decoder.layers.${i}`
    stream = layers.selfAttention(stream, layer, (projections) => {
      newEntries.push(...projections.slice(1))
      const [keys, values] = [graph.input(`pastKeys${i}`), graph.input(`pastValues${i}`)]
      return attention.attendToPast(projections, keys, values, pastMask)
    })
    stream = layers.crossAttention(stream, layer, (queries) => {
      const [keys, values] = [graph.input(`sourceKeys${i}`), graph.input(`sourceValues${i}`)]
      const attended = attention.attend(queries, keys, values, sourceMask)
      attentionWeights.push(attended.weights)
      return attended.rows
    })
    stream = layers.feedForward(stream, layer)
  }

  const rows = layers.normalise(stream, 'model.decoder.layer_norm')
  const logits = product(graph, rows)(readMatrix(weights, embeddingName(weights)))
  const scores = graph.op('LogSoftmax', [logits])
  const [best, tokens] = graph.ops('TopK', [scores, graph.input('candidates', 'BigInt64Array')], 2)
  const forced = graph.op('GatherElements', [scores, graph.input('forced', 'Int32Array')], {
    axis: 1,
  })

  graph.output('scores', graph.op('Concat', [forced, best!], { axis: 1 }))
  graph.output('tokens', tokens!, 'BigInt64Array')
  graph.output('newEntries', graph.op('Concat', newEntries, { axis: 1 }))
  attentionWeights.forEach((value, i) => graph.output(`attention${i}`, value))
}
