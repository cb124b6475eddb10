import type { Beams, StepInput } from '../batch.ts'
import { roundUp } from '../batching.ts'
import { recordAttention } from '../caches.ts'
import { pastDistances } from '../distances.ts'
import type { Network } from '../network.ts'
import { HIDDEN } from '../row-grid.ts'
import { ort, type Tensors } from '../runtime.ts'
import type { Branch } from '../search-tree.ts'

/** Sizes that repeat let the runtime use its buffers and shaders again. */
const GROWTH = 16

/** What a step attends to: for each sentence, its live branches and then all their ancestors. */
export interface Slots {
  readonly trees: Beams
  readonly capacity: number
}

export function slotsFor(beams: Beams, growth = GROWTH): Slots {
  const trees = beams.map((live) => {
    const tree = new Set(live)
    for (const { parent } of tree) if (parent) tree.add(parent)
    return [...tree]
  })
  return { trees, capacity: roundUp(Math.max(...trees.map((tree) => tree.length)), growth) }
}

/** Where a past token's first head is among the past's heads, and how far apart the others are. */
export type Locate = (
  sentence: number,
  slot: number,
  branch: Branch,
) => [first: number, stride: number]

/** The index of `graph/gpu-wiring.ts`, into the new tokens' heads and then the past's. */
function slotIndex(
  beams: Beams,
  { trees, capacity }: Slots,
  heads: number,
  locate: Locate,
): Int32Array {
  const index = new Int32Array(trees.length * heads * capacity)
  const newHeads = beams.flat().length * heads
  let row = 0
  trees.forEach((tree, sentence) => {
    tree.forEach((branch, slot) => {
      const isNew = slot < beams[sentence]!.length
      const [first, stride] = isNew ? [row++ * heads, 1] : locate(sentence, slot, branch)
      for (let head = 0; head < heads; head++)
        index[(sentence * heads + head) * capacity + slot] =
          (isNew ? 0 : newHeads) + first + head * stride
      branch.slot = slot
    })
  })
  return index
}

function ancestorMask(beams: Beams, places: number, capacity: number): Float32Array {
  const mask = new Float32Array(beams.length * places * capacity).fill(HIDDEN)
  beams.forEach((live, sentence) => {
    live.forEach((branch, place) => {
      const row = (sentence * places + place) * capacity
      for (let seen: Branch | undefined = branch; seen; seen = seen.parent)
        mask[row + seen.slot] = 0
    })
  })
  return mask
}

/** What both kinds of GPU cache do in a step. It moves each branch to its new slot. */
export async function runGpuStep(
  { model, step }: Network,
  feeds: Tensors,
  { beams, heads: wanted }: StepInput,
  { places, slots, locate }: { places: number; slots: Slots; locate: Locate },
): Promise<Tensors> {
  const { heads, positions } = model.architecture
  const { capacity } = slots
  const index = slotIndex(beams, slots, heads, locate)
  const shape = [beams.length, 1, places, capacity]
  const pastMask = new ort.Tensor('float32', ancestorMask(beams, places, capacity), shape)
  // The graph always reports attention, since the binding fetches all outputs or none from a GPU.
  const asked = wanted.length > 0 ? wanted.map(({ layer, head }) => layer * heads + head) : [0]
  const outputs = await step.run({
    ...feeds,
    ...pastDistances(positions, beams, pastMask),
    pastMask,
    toSlots: new ort.Tensor('int32', index, [beams.length, heads, capacity]),
    wantedHeads: new ort.Tensor('int32', asked),
  })
  recordAttention(
    beams,
    wanted.map((_, i) => [outputs.attention!, i]),
  )
  return outputs
}
