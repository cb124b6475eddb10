import type { Tensor } from 'onnxruntime-node'
import type { Caches } from '../caches.ts'
import type { Network } from '../network.ts'
import { ort, type Tensors } from '../runtime.ts'
import type { Branch } from '../search-tree.ts'
import { type Locate, runGpuStep, slotsFor } from './gpu-step.ts'
import { TokenRows } from './token-rows.ts'

/** From the encoder's packed rows to [sentence, place, width]. */
function padStates({ data, dims }: Tensor, mask: Tensor): Tensor {
  const [width, visible] = [dims[1]!, mask.data as Float32Array]
  const padded = new Float32Array(visible.length * width)
  let from = 0
  visible.forEach((hidden, place) => {
    if (!hidden) padded.set((data as Float32Array).subarray(from, (from += width)), place * width)
  })
  return new ort.Tensor('float32', padded, [mask.dims[0]!, mask.dims[3]!, width])
}

/** In this process's memory, and sent at each step: the binding lets CUDA and DirectML keep nothing. */
export function uploadedCaches(network: Network, source: Tensors): Caches {
  const { precision, architecture } = network.model
  const { heads, headSize, decoderLayers } = architecture
  const sourceMask = source.sourceMask!
  const sourceStates = padStates(source.sourceStates!, sourceMask)
  const type = precision === 'fp16' ? 'float16' : 'float32'
  const table = new TokenRows(type, 2 * decoderLayers * heads * headSize)
  // Where shapes must repeat, there are slots for a whole translation from the start.
  const growth = network.device.batch.frameLength && 2 * sourceMask.dims[3]!
  let fed: Branch[] = []
  let entries: Uint8Array = new Uint8Array()
  return {
    async step(feeds, input, places) {
      const { beams } = input
      const slots = slotsFor(beams, growth)
      const { trees, capacity } = slots
      table.keep(new Set(trees.flatMap((tree, i) => tree.slice(beams[i]!.length))), fed, entries)
      const rows = new Int32Array(trees.length * capacity)
      trees.forEach((tree, i) =>
        rows.set(
          tree.map((branch) => table.rowOf(branch) ?? 0),
          i * capacity,
        ),
      )
      const past = { past: table.tensor, pastRows: new ort.Tensor('int32', rows) }
      const locate: Locate = (sentence, slot) => [(sentence * capacity + slot) * heads, 1]
      const inputs = { ...feeds, ...past, sourceMask, sourceStates }
      const outputs = await runGpuStep(network, inputs, input, { places, slots, locate })
      fed = beams.flat()
      entries = new Uint8Array((outputs.newEntries!.data as Float32Array).buffer)
      return outputs
    },
    close: () => undefined,
  }
}
