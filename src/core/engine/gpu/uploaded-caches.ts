import type { Tensor } from 'onnxruntime-node'
import type { Caches } from '../caches.ts'
import type { Network } from '../network.ts'
import { runStep } from '../run-step.ts'
import { int64List, ort, type Tensors } from '../runtime.ts'
import type { Branch } from '../search-tree.ts'
import { Slots } from '../slots.ts'
import { slotFeeds, slotsForWhole } from './slot-feeds.ts'
import { TokenRows } from './token-rows.ts'

/** From the encoder's packed rows to one for each sentence and place. */
function padStates({ data, dims }: Tensor, mask: Tensor): Tensor {
  const [width, visible] = [dims[1]!, mask.data as Float32Array]
  const padded = new Float32Array(visible.length * width)
  let from = 0
  visible.forEach((hidden, place) => {
    if (!hidden) padded.set((data as Float32Array).subarray(from, (from += width)), place * width)
  })
  return new ort.Tensor('float32', padded, [visible.length, width])
}

function ancestorsOf(live: readonly Branch[]): Branch[] {
  const tree = new Set(live)
  for (const { parent } of tree) if (parent) tree.add(parent)
  return [...tree].slice(live.length)
}

/** In this process's memory, and sent at each step: the binding lets CUDA and DirectML keep nothing. */
export function uploadedCaches(network: Network, source: Tensors): Caches {
  const { precision, architecture } = network.model
  const { heads, headSize, decoderLayers } = architecture
  const sourceMask = source.sourceMask!
  const [sentences, , , sourceLength] = sourceMask.dims as [number, number, number, number]
  const sourceFeeds = {
    sourceMask,
    sourceStates: padStates(source.sourceStates!, sourceMask),
    sourceShape: int64List([sentences, sourceLength, decoderLayers * heads, headSize]),
  }
  const type = precision === 'fp16' ? 'float16' : 'float32'
  const table = new TokenRows(type, 2 * decoderLayers * heads * headSize)
  // Where shapes must repeat, there are slots for a whole translation from the start.
  const whole = slotsForWhole(sourceMask)
  const slots = network.device.batch.frameLength ? new Slots(whole, whole) : new Slots()
  let fed: Branch[] = []
  let entries: Uint8Array = new Uint8Array()
  return {
    async step(feeds, input, places) {
      const placed = slotFeeds(architecture, slots, input.beams, places)
      const { capacity } = slots
      const ancestors = input.beams.map(ancestorsOf)
      table.keep(new Set(ancestors.flat()), fed, entries)
      const rows = new Int32Array(sentences * capacity)
      ancestors.forEach((branches, sentence) => {
        for (const branch of branches) rows[sentence * capacity + branch.slot] = table.rowOf(branch)
      })
      const pastRows = new ort.Tensor('int32', rows, [sentences, capacity])
      const inputs = { ...feeds, ...placed, ...sourceFeeds, past: table.tensor, pastRows }
      const outputs = await runStep(network, inputs, input, { newEntries: null })
      fed = input.beams.flat()
      entries = new Uint8Array((outputs.newEntries!.data as Float32Array).buffer)
      return outputs
    },
    close: () => undefined,
  }
}
