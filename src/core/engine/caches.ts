import type { StepInput } from './batch.ts'
import { pastDistances } from './distances.ts'
import { type FloatType, floatTensor, wordsOf } from './float-tensors.ts'
import type { Network } from './network.ts'
import { PastCache } from './past-cache.ts'
import { runStep } from './run-step.ts'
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
    async step(feeds, input, places) {
      const pastMask = past.prepare(input.beams, places)
      const distances = pastDistances(architecture.positions, input.beams, pastMask)
      const inputs = { ...feeds, pastMask, ...distances, ...source, ...past.tensors }
      const outputs = await runStep(network, inputs, input, { newEntries: null })
      past.store(input.beams, outputs.newEntries!)
      return outputs
    },
    remove(sentence) {
      removeSentence(source, sentence)
      removeSentence(past.tensors, sentence)
    },
    close: () => past.close(),
  }
}
