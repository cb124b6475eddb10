import type { Tensor } from 'onnxruntime-node'
import type { Architecture } from '../models/architecture.ts'
import { HIDDEN } from './row-grid.ts'
import { ort } from './runtime.ts'
import { borrow, giveBack } from './scratch.ts'
import type { Branch } from './search-tree.ts'
import type { SentenceTensors } from './sentence-tensors.ts'

const GROWTH = 16

/**
 * The decoder's keys and values. A sentence's hypotheses share one set of slots, and a mask shows
 * each its own ancestors, so nothing is copied when the beam reorders. The slots of abandoned
 * hypotheses are used again, which keeps the cache little longer than one hypothesis.
 */
export class PastCache {
  readonly tensors: SentenceTensors = {}
  private readonly architecture: Architecture
  private capacity = 0

  constructor(architecture: Architecture, sentences: number) {
    this.architecture = architecture
    this.enlarge(sentences)
  }

  /** Gives each live branch a free slot, and returns the mask of what each may attend to. */
  prepare(beams: readonly (readonly Branch[])[], places: number): Tensor {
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
        this.enlarge(beams.length)
        return this.prepare(beams, places)
      }
    }
    return new ort.Tensor('float32', mask, [beams.length, 1, places, capacity])
  }

  /** `entries` has, for each live branch, each layer's key and then its value. */
  store(beams: readonly (readonly Branch[])[], entries: Float32Array): void {
    const { heads, headSize: size, decoderLayers } = this.architecture
    const { capacity } = this
    const width = heads * size
    for (let layer = 0; layer < decoderLayers; layer++) {
      const keys = this.tensors[`pastKeys${layer}`]!.data as Float32Array
      const values = this.tensors[`pastValues${layer}`]!.data as Float32Array
      let from = layer * 2 * width
      for (let sentence = 0; sentence < beams.length; sentence++) {
        const start = sentence * width * capacity
        for (const { slot } of beams[sentence]!) {
          for (let i = 0; i < width; i++) keys[start + i * capacity + slot] = entries[from + i]!
          for (let head = 0; head < heads; head++) {
            const to = start + (head * capacity + slot) * size
            const value = from + width + head * size
            for (let i = 0; i < size; i++) values[to + i] = entries[value + i]!
          }
          from += decoderLayers * 2 * width
        }
      }
    }
  }

  close(): void {
    for (const { data } of Object.values(this.tensors)) giveBack(data as Float32Array)
  }

  /** Attention runs over the whole capacity, so it grows in small steps. */
  private enlarge(sentences: number): void {
    const { heads, headSize: size, decoderLayers } = this.architecture
    const width = heads * size
    const [before, after] = [this.capacity, this.capacity + GROWTH]
    const widen = (name: string, perSlot: number, dims: number[]): void => {
      const old = this.tensors[name]?.data as Float32Array | undefined
      const data = borrow(sentences * width * after)
      const run = before * perSlot
      for (let from = 0, to = 0; old && from < old.length; from += run, to += after * perSlot) {
        // Keys lie in short runs, for which a view costs more than the copying.
        if (perSlot > 1) data.set(old.subarray(from, from + run), to)
        else for (let i = 0; i < run; i++) data[to + i] = old[from + i]!
      }
      if (old) giveBack(old)
      this.tensors[name] = new ort.Tensor('float32', data, [sentences, heads, ...dims])
    }
    for (let layer = 0; layer < decoderLayers; layer++) {
      widen(`pastKeys${layer}`, 1, [size, after])
      widen(`pastValues${layer}`, size, [after, size])
    }
    this.capacity = after
  }
}
