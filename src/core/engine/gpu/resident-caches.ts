import type { Caches } from '../caches.ts'
import type { Network } from '../network.ts'
import { ort, type Tensors } from '../runtime.ts'
import { type Locate, runGpuStep, slotsFor } from './gpu-step.ts'

/** A GPU buffer is not freed with the object that names it. */
function release(tensors: Tensors): void {
  for (const tensor of Object.values(tensors))
    if (tensor.location === 'gpu-buffer') tensor.dispose()
}

/** In WebGPU's buffers, from the encoder to the last step. Only indices and scores travel. */
export function residentCaches(network: Network, source: Tensors): Caches {
  const { heads, headSize, decoderLayers } = network.model.architecture
  const pastFrom = (tensor: (i: number) => Tensors[string]): Tensors =>
    Object.fromEntries(Array.from({ length: 2 * decoderLayers }, (_, i) => [`past${i}`, tensor(i)]))
  let past = pastFrom(() => new ort.Tensor('float32', new Float32Array(headSize)))
  return {
    async step(feeds, input, places) {
      const before = past.past0!.dims[2] ?? 0
      const locate: Locate = (sentence, _, { slot }) => [sentence * heads * before + slot, before]
      const layout = { places, slots: slotsFor(input.beams), locate }
      const outputs = await runGpuStep(network, { ...feeds, ...source, ...past }, input, layout)
      release(past)
      past = pastFrom((i) => outputs[`present${i}`]!)
      return outputs
    },
    close: () => release({ ...source, ...past }),
  }
}
