import type { Tensor } from 'onnxruntime-node'
import type { Beams } from './batch.ts'
import { HIDDEN } from './row-grid.ts'
import { ort } from './runtime.ts'

/** Attention runs over the whole capacity, so it grows in small steps. */
export const SLOT_STEP = 16

/**
 * A sentence's hypotheses share one set of slots in the cache, and a mask shows each its own
 * ancestors, so nothing is copied when the beam reorders. The slots of abandoned hypotheses are used
 * again, which keeps the cache little longer than one hypothesis.
 */
export class Slots {
  /** For each sentence. */
  capacity: number
  private readonly growth: number

  constructor(capacity = SLOT_STEP, growth = SLOT_STEP) {
    this.capacity = capacity
    this.growth = growth
  }

  /** Gives each live branch a free slot, growing if need be, and returns the mask of its ancestors. */
  claim(beams: Beams, places: number): Tensor {
    const { capacity } = this
    const mask = new Float32Array(beams.length * places * capacity).fill(HIDDEN)
    const taken = new Uint8Array(capacity)
    for (const [sentence, live] of beams.entries()) {
      taken.fill(0)
      for (let place = 0; place < live.length; place++) {
        const row = (sentence * places + place) * capacity
        for (let past = live[place]!.parent; past; past = past.parent) {
          mask[row + past.slot] = 0
          taken[past.slot] = 1
        }
      }
      let slot = -1
      for (const branch of live) {
        branch.slot = slot = taken.indexOf(0, slot + 1)
        if (slot >= 0) continue
        this.capacity += this.growth
        return this.claim(beams, places)
      }
    }
    return new ort.Tensor('float32', mask, [beams.length, 1, places, capacity])
  }
}
