import { Attention } from './attention.ts'
import { withDistanceBias } from './distance-bias.ts'
import { type Blueprint, Layers } from './layers.ts'
import type { OnnxGraph, Value } from './onnx-graph.ts'
import { outputLayer } from './output-layer.ts'

/**
 * One decoding step. The caches are inputs, which the runtime borrows, and only the new tokens'
 * keys and values come back, since it copies outputs. Logits stay inside the graph.
 */
export async function buildStep(graph: OnnxGraph, blueprint: Blueprint): Promise<void> {
  const { architecture } = blueprint
  const layers = new Layers(graph, blueprint)
  const attention = new Attention(graph, architecture.headSize)
  const sourceMask = graph.input('sourceMask')
  const pastMask = withDistanceBias(graph, blueprint, 'decoder', graph.input('pastMask'))
  const newEntries: Value[] = []
  const attentionWeights: Value[] = []

  let stream = layers.enter('decoder')
  for (let i = 0; i < architecture.decoderLayers; i++) {
    const layer = `decoder.layers.${i}`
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
    await blueprint.layerDone()
  }

  const logits = outputLayer(graph, blueprint, layers.leave(stream, 'decoder'))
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
