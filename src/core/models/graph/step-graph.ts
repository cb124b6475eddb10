import type { Transformer } from '../architecture.ts'
import { Attention } from './attention.ts'
import type { Blueprint } from './blueprint.ts'
import type { CacheWiring } from './cache-wiring.ts'
import { outputCandidates } from './candidates.ts'
import { withDistanceBias } from './distance-bias.ts'
import { Layers } from './layers.ts'
import type { OnnxGraph, Value } from './onnx-graph.ts'

/** One decoding step, from embedded tokens to the candidates for the next. */
export async function buildStep(
  graph: OnnxGraph,
  blueprint: Blueprint<Transformer>,
  wiring: CacheWiring,
): Promise<void> {
  const { architecture } = blueprint
  const layers = new Layers(graph, blueprint)
  const attention = new Attention(graph, blueprint)
  const sourceMask = graph.input('sourceMask')
  const pastMask = withDistanceBias(graph, blueprint, 'decoder', graph.input('pastMask'))
  const caches = wiring.step({ graph, blueprint, layers, attention }, pastMask)
  const attentionWeights: Value[] = []

  let stream = layers.enter('decoder')
  for (let i = 0; i < architecture.decoderLayers; i++) {
    const layer = `decoder.layers.${i}`
    stream = layers.selfAttention(stream, layer, (projections) =>
      caches.attendToPast(i, projections),
    )
    stream = layers.crossAttention(stream, layer, (queries) => {
      const attended = attention.attend(queries, ...caches.source(i), sourceMask)
      attentionWeights.push(attended.weights)
      return attended.rows
    })
    stream = layers.feedForward(stream, layer)
    await blueprint.layerDone()
  }

  outputCandidates(graph, blueprint, layers.leave(stream, 'decoder'))
  caches.finish()
  attentionWeights.forEach((value, i) => graph.output(`attention${i}`, value))
}
