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
 * Joins the new tokens' heads to the past ones, and gathers both into [sentence, head, slot, size].
 * So one index adds the new tokens, drops abandoned ones and grows the cache.
 * Returns the attended rows, and the keys and values as they now stand.
 */
function selfAttention({ graph, blueprint, attention }: Parts, pastMask: Value): Attend {
  const index = graph.input('toSlots', 'Int32Array')
  const heads = (rows: Value): Value => graph.reshape(rows, -1, blueprint.architecture.headSize)
  return ([queries, ...fresh], past) => {
    const [keys, values] = fresh.map((rows, i) =>
      graph.op('Gather', [graph.op('Concat', [heads(rows), heads(past[i]!)], { axis: 0 }), index]),
    ) as [Value, Value]
    const turned = graph.op('Transpose', [keys], { perm: [0, 1, 3, 2] })
    return [attention.attend(queries!, turned, values, pastMask).rows, keys, values]
  }
}

/** Each output costs a wait for the GPU, so the wanted heads of all layers make one. */
function outputAttention({ graph }: Parts, weights: readonly Value[]): void {
  const all = graph.op('Concat', weights, { axis: 1 })
  const wanted = graph.input('wantedHeads', 'Int32Array')
  graph.output('attention', graph.op('Gather', [all, wanted], { axis: 1 }))
}

/** For WebGPU, whose outputs can stay on the GPU: each step's caches are the next one's inputs. */
export const residentWiring: CacheWiring = {
  encoder: (parts, states) => borrowedWiring.encoder(parts, states),
  step(parts, pastMask) {
    const { graph } = parts
    const attend = selfAttention(parts, pastMask)
    const kept: Value[] = []
    return {
      attendToPast(layer, projections) {
        const [rows, ...present] = attend(projections, pastInputs(parts, layer))
        kept.push(...present)
        return rows!
      },
      source: (layer) => sourceInputs(parts, layer),
      finish(attentionWeights) {
        kept.forEach((value, i) => graph.output(`present${i}`, value))
        outputAttention(parts, attentionWeights)
      },
    }
  },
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
    const { decoderLayers, heads, headSize } = blueprint.architecture
    const ports = cachePorts(parts)
    // No later operator's shapes depend on the number of tokens, which DirectML needs.
    const slots = graph.op('Gather', [
      graph.input('past', ports.type),
      graph.input('pastRows', 'Int32Array'),
    ])
    const past = graph.split(slots, 2 * decoderLayers)
    const attend = selfAttention(parts, pastMask)
    const project = layers.projector(graph.input('sourceStates'))
    const newEntries: Value[] = []
    return {
      attendToPast(layer, projections) {
        newEntries.push(...projections.slice(1))
        const own = past.slice(2 * layer, 2 * layer + 2)
        return attend(
          projections,
          own.map((value) => ports.widen(value)),
        )[0]!
      },
      source(layer) {
        const grid = (part: string, perm: number[]): Value => {
          const rows = project(`decoder.layers.${layer}.encoder_attn.${part}`)
          return graph.op('Transpose', [graph.reshape(rows, 0, 0, heads, headSize)], { perm })
        }
        return [grid('k_proj', [0, 2, 3, 1]), grid('v_proj', [0, 2, 1, 3])]
      },
      finish(attentionWeights) {
        ports.output('newEntries', graph.op('Concat', newEntries, { axis: 1 }))
        outputAttention(parts, attentionWeights)
      },
    }
  },
}
