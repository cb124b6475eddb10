import type { Tensor } from 'onnxruntime-node'
import type { Architecture } from '../../models/architecture.ts'
import type { Beams } from '../batch.ts'
import { roundUp } from '../batching.ts'
import { pastDistances } from '../distances.ts'
import { ort, type Tensors } from '../runtime.ts'
import { SLOT_STEP, type Slots } from '../slots.ts'

/** Enough for nearly any translation of these sources. */
export function slotsForWhole(sourceMask: Tensor): number {
  return roundUp(2 * sourceMask.dims[3]!, SLOT_STEP)
}

/**
 * Gives each live branch a slot. The feeds tell `graph/gpu-wiring.ts` where to write each number of
 * its keys, then of its values, and what it attends to: its ancestors, and its own slot too.
 */
export function slotFeeds(
  { heads, headSize, positions }: Architecture,
  slots: Slots,
  beams: Beams,
  places: number,
): Tensors {
  const pastMask = slots.claim(beams, places)
  const { capacity } = slots
  const numbers = beams.flat().length * heads * headSize
  const cells = new Int32Array(2 * numbers)
  let cell = 0
  for (const [sentence, live] of beams.entries()) {
    for (const [place, { slot }] of live.entries()) {
      pastMask.data[(sentence * places + place) * capacity + slot] = 0
      for (let head = sentence * heads; head < (sentence + 1) * heads; head++) {
        for (let i = 0; i < headSize; i++, cell++) {
          cells[cell] = (head * headSize + i) * capacity + slot
          cells[numbers + cell] = (head * capacity + slot) * headSize + i
        }
      }
    }
  }
  return {
    pastMask,
    ...pastDistances(positions, beams, pastMask),
    cells: new ort.Tensor('int32', cells),
  }
}
