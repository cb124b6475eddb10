import type { Tensor } from 'onnxruntime-node'
import type { Caches } from '../caches.ts'
import type { Network } from '../network.ts'
import { runStep } from '../run-step.ts'
import { int64List, ort, type Tensors } from '../runtime.ts'
import { Slots } from '../slots.ts'
import { slotFeeds, slotsForWhole } from './slot-feeds.ts'

/** These feeds are the same at each step of a batch, so they are uploaded once. */
const UNCHANGING = ['sourceMask', 'extraWeights']

/** A GPU buffer is not freed with the object that names it. */
function release(tensor: Tensor | undefined): void {
  if (tensor?.location === 'gpu-buffer') tensor.dispose()
}

function flatView(tensor: Tensor): Tensor {
  const dims = [tensor.size]
  return tensor.location === 'gpu-buffer'
    ? ort.Tensor.fromGpuBuffer(tensor.gpuBuffer, { dataType: 'float32', dims })
    : tensor.reshape(dims)
}

/** In WebGPU's buffers, from the encoder to the last step, and written in place. */
export function residentCaches(network: Network, source: Tensors): Caches {
  const { architecture } = network.model
  const { heads, headSize, decoderLayers } = architecture
  // New buffers are dear, and spare slots cost a GPU little.
  const slots = new Slots(slotsForWhole(source.sourceMask!))
  const held: Record<string, Tensor> = { ...source }
  const indices = Array.from({ length: 2 * decoderLayers }, (_, i) => i)
  let capacity = 0
  let isFirstStep = true

  /** Puts `tensor` on the GPU, with zeros after it up to `dims`. */
  async function hold(name: string, tensor: Tensor, dims = tensor.dims): Promise<void> {
    const zeros = dims.map((size, axis) => size - tensor.dims[axis]!)
    const pads = int64List([...dims.map(() => 0), ...zeros])
    const { padded } = await network.pad!.run({ tensor, pads })
    release(held[name])
    held[name] = padded!
  }

  async function enlarge(sentences: number): Promise<void> {
    capacity = slots.capacity
    const nothing = new ort.Tensor('float32', [0], [1, 1, 1, 1])
    for (const i of indices) {
      const inner = i % 2 === 0 ? [headSize, capacity] : [capacity, headSize]
      await hold(`past${i}`, held[`past${i}`] ?? nothing, [sentences, heads, ...inner])
    }
  }

  return {
    async step(feeds, input, places) {
      if (isFirstStep) {
        isFirstStep = false
        const first = { ...feeds, ...source }
        for (const name of UNCHANGING) if (first[name]) await hold(name, first[name])
      }
      const placed = slotFeeds(architecture, slots, input.beams, places)
      if (capacity < slots.capacity) await enlarge(input.beams.length)
      const inPlace = Object.fromEntries(
        indices.map((i) => [`present${i}`, flatView(held[`past${i}`]!)]),
      )
      const outputs = await runStep(network, { ...feeds, ...placed, ...held }, input, inPlace)
      for (const name in inPlace) release(outputs[name])
      return outputs
    },
    close: () => Object.values(held).forEach(release),
  }
}
