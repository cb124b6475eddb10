import type { Transformer } from '../architecture.ts'
import { Attention } from './attention.ts'
import type { Blueprint } from './blueprint.ts'
import type { CacheWiring } from './cache-wiring.ts'
import { withDistanceBias } from './distance-bias.ts'
import { Layers } from './layers.ts'
import type { OnnxGraph } from './onnx-graph.ts'

/** From embedded source tokens to what the decoder's cross-attention needs of them. */
export async function buildEncoder(
  graph: OnnxGraph,
  blueprint: Blueprint<Transformer>,
  wiring: CacheWiring,
): Promise<void> {
  const { encoderLayers } = blueprint.architecture
  const layers = new Layers(graph, blueprint)
  const attention = new Attention(graph, blueprint)
  const mask = withDistanceBias(graph, blueprint, 'encoder', graph.input('sourceMask'))

  let stream = layers.enter('encoder')
  for (let i = 0; i < encoderLayers; i++) {
    const layer = `encoder.layers.${i}`
    stream = layers.selfAttention(
      stream,
      layer,
      ([query, key, value]) =>
        attention.attend(query!, attention.toKeys(key!), attention.toGrid(value!), mask).rows,
    )
    stream = layers.feedForward(stream, layer)
    await blueprint.layerDone()
  }

  wiring.encoder({ graph, blueprint, layers, attention }, layers.leave(stream, 'encoder'))
}
