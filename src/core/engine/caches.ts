import type { Tensor } from 'onnxruntime-node'
import type { Beams, StepInput } from './batch.ts'
import { pastDistances } from './distances.ts'
import { type FloatType, floatTensor, wordsOf } from './float-tensors.ts'
import type { Network } from './network.ts'
import { PastCache } from './past-cache.ts'
import type { Tensors } from './runtime.ts'
import { removeSentence, type SentenceTensors } from './sentence-tensors.ts'

/** A batch's keys and values, wherever they are kept. `graph/cache-wiring.ts` is the other end. */
export interface Caches {
  /** Runs the step graph on `feeds` and the caches, and takes in the new tokens. */
  step(feeds: Tensors, input: StepInput, places: number): Promise<Tensors>
  /** The last sentence takes its place. A GPU's caches cannot do this: see `seated-batch.ts`. */
  remove?(sentence: number): void
  close(): void
}

/** In this process's memory, where the CPU reads them in place. */
export function borrowedCaches(network: Network, encoded: Tensors): Caches {
  const { architecture } = network.model
  const source: SentenceTensors = {}
  for (const [name, tensor] of Object.entries(encoded))
    source[name] = floatTensor(tensor.type as FloatType, wordsOf(tensor).buffer, tensor.dims)
  const { type, dims } = source.sourceKeys0!
  const past = new PastCache(architecture, type as FloatType, dims[0]!)
  return {
    async step(feeds, { beams, heads }, places) {
      const pastMask = past.prepare(beams, places)
      const distances = pastDistances(architecture.positions, beams, pastMask)
      const attention = new Set(heads.map(({ layer }) => `attention${layer}`))
      const outputs = await network.step.run(
        { ...feeds, pastMask, ...distances, ...source, ...past.tensors },
        ['scores', 'tokens', 'newEntries', ...attention],
      )
      past.store(beams, outputs.newEntries!)
      recordAttention(
        beams,
        heads.map(({ layer, head }) => [outputs[`attention${layer}`]!, head]),
      )
      return outputs
    },
    remove(sentence) {
      removeSentence(source, sentence)
      removeSentence(past.tensors, sentence)
    },
    close: () => past.close(),
  }
}

/** Gives each branch what the wanted heads looked at, from [sentence, head, place, source] weights. */
export function recordAttention(
  beams: Beams,
  wanted: readonly [weights: Tensor, head: number][],
): void {
  wanted.forEach(([{ data, dims }, head], i) => {
    const [, heads, places, size] = dims as [number, number, number, number]
    beams.forEach((live, sentence) => {
      live.forEach((branch, place) => {
        const start = ((sentence * heads + head) * places + place) * size
        branch.attention ??= new Float32Array(wanted.length * size)
        branch.attention.set((data as Float32Array).subarray(start, start + size), i * size)
      })
    })
  })
}
