import type { Caches } from './caches.ts'
import type { Network } from './network.ts'
import { runStep } from './run-step.ts'
import { ort } from './runtime.ts'
import { removeSentence, type SentenceTensors } from './sentence-tensors.ts'

/** An LSTM's whole past is its last step's state, which is little enough to send to any device. */
export function recurrentCaches(network: Network, source: SentenceTensors): Caches {
  const { width, decoderLayers } = network.model.architecture
  const size = 2 * decoderLayers * width
  let previous: Float32Array
  return {
    async step(feeds, input) {
      const live = input.beams.flat()
      const inherited = new Float32Array(live.length * size)
      live.forEach((branch, row) => {
        const from = branch.parent && branch.parent.slot * size
        if (from !== undefined) inherited.set(previous.subarray(from, from + size), row * size)
        branch.slot = row
      })
      const states = new ort.Tensor('float32', inherited, [live.length, size])
      const inputs = { ...feeds, ...source, states }
      const outputs = await runStep(network, inputs, input, { newStates: null })
      previous = outputs.newStates!.data as Float32Array
      return outputs
    },
    remove: (sentence) => removeSentence(source, sentence),
    close: () => undefined,
  }
}
