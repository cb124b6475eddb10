import type { Tensor } from 'onnxruntime-node'
import type { Architecture } from '../../models/architecture.ts'
import type { Beams } from '../batch.ts'
import { roundUp } from '../batching.ts'
import { pastDistances } from '../distances.ts'
import { ort, type Tensors } from '../runtime.ts'
import { claimSlots } from '../slots.ts'

/** Sizes that repeat let the runtime use its buffers and shaders again. */
export const SLOT_STEP = 16

/** Enough for nearly any translation of these sources. */
export function slotsForWhole(sourceMask: Tensor): number {
  return roundUp(2 * sourceMask.dims[3]!, SLOT_STEP)
}

/** Says where `graph/gpu-wiring.ts` is to write a step's keys and values, and what each row sees. */
export class GpuSlots {
  /** For each sentence. */
  capacity: number
  private readonly architecture: Architecture
  private readonly growth: number

  constructor(architecture: Architecture, growth: number) {
    this.architecture = architecture
    this.capacity = this.growth = growth
  }

  /** Gives each live branch a slot, for which the capacity may grow. */
  claim(beams: Beams, places: number): Tensors {
    let mask: Float32Array | undefined
    while (!(mask = claimSlots(beams, places, this.capacity))) this.capacity += this.growth
    const { capacity } = this
    const { heads, headSize, positions } = this.architecture
    const width = heads * headSize
    const keyCells = new Int32Array(beams.flat().length * width)
    const valueCells = new Int32Array(keyCells.length)
    let cell = 0
    for (const [sentence, live] of beams.entries()) {
      for (const [place, { slot }] of live.entries()) {
        mask[(sentence * places + place) * capacity + slot] = 0
        for (let head = sentence * heads; head < (sentence + 1) * heads; head++) {
          for (let i = 0; i < headSize; i++, cell++) {
            keyCells[cell] = (head * headSize + i) * capacity + slot
            valueCells[cell] = (head * capacity + slot) * headSize + i
          }
        }
      }
    }
    const pastMask = new ort.Tensor('float32', mask, [beams.length, 1, places, capacity])
    return {
      pastMask,
      ...pastDistances(positions, beams, pastMask),
      keyCells: new ort.Tensor('int32', keyCells),
      valueCells: new ort.Tensor('int32', valueCells),
    }
  }
}
