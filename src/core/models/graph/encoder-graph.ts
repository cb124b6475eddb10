import { Attention } from './attention.ts'
import { type Blueprint, Layers } from './layers.ts'
import type { OnnxGraph } from './onnx-graph.ts'

/** From embedded source tokens to each decoder layer's cross-attention keys and values. */
export function buildEncoder(graph: OnnxGraph, blueprint: Blueprint): void {
  const { width, heads, encoderLayers, decoderLayers } = blueprint.architecture
  const layers = new Layers(graph, blueprint)
  const attention = new Attention(graph, width / heads)
  const mask = graph.input('sourceMask')

  let stream = graph.input('embedded')
  for (let i = 0; i < encoderLayers; i++) {
    const layer = `model.encoder.layers.${i}`
    stream = layers.selfAttention(
      stream,
      layer,
      ([query, key, value]) =>
        attention.attend(query!, attention.toKeys(key!), attention.toGrid(value!), mask).rows,
    )
    stream = layers.feedForward(stream, layer)
  }

  const project = layers.projector(layers.normalise(stream, 'model.encoder.layer_norm'))
  for (let i = 0; i < decoderLayers; i++) {
    const name = `model.decoder.layers.${i}.encoder_attn`
    graph.output(`sourceKeys${i}`, attention.toKeys(project(`${name}.k_proj`)))
    graph.output(`sourceValues${i}`, attention.toGrid(project(`${name}.v_proj`)))
  }
}
