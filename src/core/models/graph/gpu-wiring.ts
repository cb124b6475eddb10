import {
  borrowedWiring,
  cachePorts,
  type CacheWiring,
  type Parts,
  pastInputs,
  sourceInputs,
} from './cache-wiring.ts'
import type { Value } from './onnx-graph.ts'

type Attend = (projections: readonly Value[], past: readonly Value[]) => Value[]

/**
 * Writes the new tokens' keys and values into their slots, and attends to all the slots. Keys lie as
 * [sentence, head, size, slot] and values as [sentence, head, slot, size], ready for their products.
 * Returns the attended rows, and the keys and values as they now stand, flattened.
 */
function selfAttention({ graph, attention }: Parts, pastMask: Value): Attend {
  const cells = graph.split(graph.input('cells', 'Int32Array'), 2)
  return ([queries, ...fresh], past) => {
    const present = past.map((cache, i) =>
      graph.op('ScatterElements', [
        graph.reshape(cache, -1),
        cells[i]!,
        graph.reshape(fresh[i]!, -1),
      ]),
    )
    const [keys, values] = present.map((flat, i) =>
      graph.op('Reshape', [flat, graph.op('Shape', [past[i]!])]),
    )
    return [attention.attend(queries!, keys!, values!, pastMask).rows, ...present]
  }
}

/** For WebGPU, where a cache's output can be its input's own buffer, and so nothing is copied. */
export const residentWiring: CacheWiring = {
  encoder: (parts, states) => borrowedWiring.encoder(parts, states),
  step(parts, pastMask) {
    const attend = selfAttention(parts, pastMask)
    const kept: Value[] = []
    return {
      attendToPast(layer, projections) {
        const [rows, ...present] = attend(projections, pastInputs(parts, layer))
        kept.push(...present)
        return rows!
      },
      source: (layer) => sourceInputs(parts, layer),
      finish: () => kept.forEach((value, i) => parts.graph.output(`present${i}`, value)),
    }
  },
}

/** From all layers' keys and values, as [sentence, token, layer and head, size], to each layer's. */
function byLayer({ graph, blueprint }: Parts, both: readonly Value[]): [Value, Value][] {
  const [keys, values] = [
    graph.op('Transpose', [both[0]!], { perm: [0, 2, 3, 1] }),
    graph.op('Transpose', [both[1]!], { perm: [0, 2, 1, 3] }),
  ].map((all) => graph.split(all, blueprint.architecture.decoderLayers, 1))
  return keys!.map((own, layer) => [own, values![layer]!])
}

/**
 * For CUDA and DirectML, where nothing stays on the GPU between steps, and so little must travel.
 * The past comes as one row for each token in play, in the products' precision. The source comes as
 * the encoder's states, which are projected again at each step: NLLB's keys and values are 24 times
 * their size.
 */
export const uploadedWiring: CacheWiring = {
  encoder: ({ graph }, states) => graph.output('sourceStates', states),
  step(parts, pastMask) {
    const { graph, layers, blueprint } = parts
    const { decoderLayers, headSize } = blueprint.architecture
    const ports = cachePorts(parts)
    // No later operator's shapes depend on the number of tokens, which DirectML needs.
    const slots = graph.op('Gather', [
      graph.input('past', ports.type),
      graph.input('pastRows', 'Int32Array'),
    ])
    const past = byLayer(
      parts,
      graph.split(slots, 2).map((half) => graph.reshape(ports.widen(half), 0, 0, -1, headSize)),
    )
    const project = layers.projector(graph.input('sourceStates'))
    const sourceShape = graph.input('sourceShape', 'BigInt64Array')
    const source = byLayer(
      parts,
      ['k_proj', 'v_proj'].map((part) => {
        const name = (_: unknown, i: number): string => `decoder.layers.${i}.encoder_attn.${part}`
        const rows = project(...Array.from({ length: decoderLayers }, name))
        return graph.op('Reshape', [rows, sourceShape])
      }),
    )
    const attend = selfAttention(parts, pastMask)
    const [newKeys, newValues]: [Value[], Value[]] = [[], []]
    return {
      attendToPast(layer, projections) {
        newKeys.push(projections[1]!)
        newValues.push(projections[2]!)
        return attend(projections, past[layer]!)[0]!
      },
      source: (layer) => source[layer]!,
      finish: () =>
        ports.output('newEntries', graph.op('Concat', [...newKeys, ...newValues], { axis: 1 })),
    }
  },
}
