import type { Beams } from './batch.ts'
import { HIDDEN } from './row-grid.ts'

/**
 * A sentence's hypotheses share one set of slots in the cache, and a mask shows each its own
 * ancestors, so nothing is copied when the beam reorders. The slots of abandoned hypotheses are used
 * again, which keeps the cache little longer than one hypothesis.
 *
 * Gives each live branch a free slot, and returns that mask as [sentence, place, slot]. Returns
 * nothing if some sentence needs more than `capacity`.
 */
export function claimSlots(
  beams: Beams,
  places: number,
  capacity: number,
): Float32Array | undefined {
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
      if (slot < 0) return undefined
    }
  }
  return mask
}
