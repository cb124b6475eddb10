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
  /** Adds the outputs. */
  finish(): void
}

/** Takes keys and values out of a graph and into one, in the size of float that they are kept in. */
export function cachePorts({ graph, blueprint }: Parts): {
  readonly type: 'Uint16Array' | 'Float32Array'
  widen(kept: Value): Value
  input(name: string): Value
  output(name: string, value: Value): void
} {
  const type = blueprint.halvesCaches ? 'Uint16Array' : 'Float32Array'
  const cast = (value: Value, to: typeof type): Value =>
    blueprint.halvesCaches ? graph.cast(value, to) : value
  return {
    type,
    widen: (kept) => cast(kept, 'Float32Array'),
    input: (name) => cast(graph.input(name, type), 'Float32Array'),
    output: (name, value) => graph.output(name, cast(value, type), type),
  }
}

export function sourceInputs(parts: Parts, layer: number): [keys: Value, values: Value] {
  const ports = cachePorts(parts)
  return [ports.input(`sourceKeys${layer}`), ports.input(`sourceValues${layer}`)]
}

export function pastInputs(parts: Parts, layer: number): [keys: Value, values: Value] {
  const ports = cachePorts(parts)
  return [ports.input(`past${2 * layer}`), ports.input(`past${2 * layer + 1}`)]
}

/**
 * For the CPU. The caches are inputs, which the runtime borrows, and only the new tokens' keys and
 * values come back, since it copies outputs.
 */
export const borrowedWiring: CacheWiring = {
  encoder(parts, states) {
    const { blueprint, layers, attention } = parts
    const [ports, project] = [cachePorts(parts), layers.projector(states)]
    for (let i = 0; i < blueprint.architecture.decoderLayers; i++) {
      const name = `decoder.layers.${i}.encoder_attn`
      ports.output(`sourceKeys${i}`, attention.toKeys(project(`${name}.k_proj`)))
      ports.output(`sourceValues${i}`, attention.toGrid(project(`${name}.v_proj`)))
    }
  },
  step(parts, pastMask) {
    const { graph, attention } = parts
    const newEntries: Value[] = []
    return {
      attendToPast(layer, projections) {
        newEntries.push(...projections.slice(1))
        return attention.attendToPast(projections, ...pastInputs(parts, layer), pastMask)
      },
      source: (layer) => sourceInputs(parts, layer),
      finish: () =>
        cachePorts(parts).output('newEntries', graph.op('Concat', newEntries, { axis: 1 })),
    }
  },
}
