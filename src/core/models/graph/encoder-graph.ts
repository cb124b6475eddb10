import { Attention } from './attention.ts'
import { withDistanceBias } from './distance-bias.ts'
import { type Blueprint, Layers } from './layers.ts'
import type { OnnxGraph } from './onnx-graph.ts'

/** From embedded source tokens to each decoder layer's cross-attention keys and values. */
export async function buildEncoder(graph: OnnxGraph, blueprint: Blueprint): Promise<void> {
  const { headSize, encoderLayers, decoderLayers } = blueprint.architecture
  const layers = new Layers(graph, blueprint)
  const attention = new Attention(graph, headSize)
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

  const project = layers.projector(layers.leave(stream, 'encoder'))
  for (let i = 0; i < decoderLayers; i++) {
    const name = `decoder.layers.${i}.encoder_attn`
    graph.output(`sourceKeys${i}`, attention.toKeys(project(`${name}.k_proj`)))
    graph.output(`sourceValues${i}`, attention.toGrid(project(`${name}.v_proj`)))
  }
}
