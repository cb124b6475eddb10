import type { Tensor } from 'onnxruntime-node'
import type { Architecture } from '../models/architecture.ts'
import type { Beams } from './batch.ts'
import { type FloatType, floatTensor, wordsOf } from './float-tensors.ts'
import { HIDDEN } from './row-grid.ts'
import { ort } from './runtime.ts'
import { borrow, giveBack } from './scratch.ts'
import type { SentenceTensors } from './sentence-tensors.ts'

const GROWTH = 16

/**
 * The decoder's keys and values. A sentence's hypotheses share one set of slots, and a mask shows
 * each its own ancestors, so nothing is copied when the beam reorders. The slots of abandoned
 * hypotheses are used again, which keeps the cache little longer than one hypothesis.
 */
export class PastCache {
  /** Each layer's keys and then its values, as [sentence, head, slot, size]. */
  readonly tensors: SentenceTensors = {}
  private readonly architecture: Architecture
  private readonly type: FloatType
  private readonly wordsInHead: number
  private capacity = 0

  constructor(architecture: Architecture, type: FloatType, sentences: number) {
    this.architecture = architecture
    this.type = type
    this.wordsInHead = architecture.headSize / (type === 'float16' ? 2 : 1)
    this.enlarge(sentences)
  }

  /** Gives each live branch a free slot, and returns the mask of what each may attend to. */
  prepare(beams: Beams, places: number): Tensor {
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

  /** `entries` has a row for each live branch, with a part for each of `tensors`. */
  store(beams: Beams, entries: Tensor): void {
    const { capacity, wordsInHead: size } = this
    const { heads } = this.architecture
    const caches = Object.values(this.tensors).map(wordsOf)
    const words = wordsOf(entries)
    let from = 0
    for (let sentence = 0; sentence < beams.length; sentence++) {
      for (const { slot } of beams[sentence]!) {
        for (const cache of caches) {
          for (let head = 0; head < heads; head++) {
            const to = ((sentence * heads + head) * capacity + slot) * size
            for (let i = 0; i < size; i++) cache[to + i] = words[from++]!
          }
        }
      }
    }
  }

  close(): void {
    Object.values(this.tensors).map(wordsOf).forEach(giveBack)
  }

  /** Attention runs over the whole capacity, so it grows in small steps. */
  private enlarge(sentences: number): void {
    const { heads, headSize, decoderLayers } = this.architecture
    const before = this.capacity * this.wordsInHead
    const after = (this.capacity += GROWTH) * this.wordsInHead
    const dims = [sentences, heads, this.capacity, headSize]
    for (let i = 0; i < 2 * decoderLayers; i++) {
      const words = borrow(sentences * heads * after)
      if (before > 0) {
        const old = wordsOf(this.tensors[`past${i}`]!)
        for (let head = 0; head < sentences * heads; head++)
          words.set(old.subarray(head * before, (head + 1) * before), head * after)
        giveBack(old)
      }
      this.tensors[`past${i}`] = floatTensor(this.type, words.buffer, dims)
    }
  }
}
