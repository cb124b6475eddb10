import type { Attention } from './attention.ts'
import type { Blueprint } from './blueprint.ts'
import type { Layers } from './layers.ts'
import type { OnnxGraph, Value } from './onnx-graph.ts'

/** A graph in the making. */
export interface Parts {
  readonly graph: OnnxGraph
  readonly blueprint: Blueprint
  readonly layers: Layers
  readonly attention: Attention
}

/** How keys and values leave and enter the graphs. `engine/caches.ts` is the other end. */
export interface CacheWiring {
  /** Makes the encoder's outputs from its last states. */
  encoder(parts: Parts, states: Value): void
  step(parts: Parts, pastMask: Value): StepWiring
}

export interface StepWiring {
  /** `projections` are the rows' queries, keys and values. */
  attendToPast(layer: number, projections: readonly Value[]): Value
  source(layer: number): [keys: Value, values: Value]
  /** Adds the outputs, given each layer's cross-attention weights. */
  finish(attentionWeights: readonly Value[]): void
}

export function sourceInputs(graph: OnnxGraph, layer: number): [keys: Value, values: Value] {
  return [graph.input(`sourceKeys${layer}`), graph.input(`sourceValues${layer}`)]
}

/**
 * For the CPU. The caches are inputs, which the runtime borrows, and only the new tokens' keys and
 * values come back, since it copies outputs.
 */
export const borrowedWiring: CacheWiring = {
  encoder({ graph, blueprint, layers, attention }, states) {
    const project = layers.projector(states)
    for (let i = 0; i < blueprint.architecture.decoderLayers; i++) {
      const name = `decoder.layers.${i}.encoder_attn`
      graph.output(`sourceKeys${i}`, attention.toKeys(project(`${name}.k_proj`)))
      graph.output(`sourceValues${i}`, attention.toGrid(project(`${name}.v_proj`)))
    }
  },
  step({ graph, attention }, pastMask) {
    const newEntries: Value[] = []
    return {
      attendToPast(layer, projections) {
        newEntries.push(...projections.slice(1))
        const [keys, values] = [graph.input(`pastKeys${layer}`), graph.input(`pastValues${layer}`)]
        return attention.attendToPast(projections, keys, values, pastMask)
      },
      source: (layer) => sourceInputs(graph, layer),
      finish(attentionWeights) {
        graph.output('newEntries', graph.op('Concat', newEntries, { axis: 1 }))
        attentionWeights.forEach((value, i) => graph.output(`attention${i}`, value))
      },
    }
  },
}
