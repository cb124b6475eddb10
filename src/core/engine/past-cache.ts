import type { Tensor } from 'onnxruntime-node'
import type { Architecture } from '../models/architecture.ts'
import type { Beams } from './batch.ts'
import { type FloatType, floatTensor, wordsOf } from './float-tensors.ts'
import { borrow, giveBack } from './scratch.ts'
import type { SentenceTensors } from './sentence-tensors.ts'
import { Slots } from './slots.ts'

/** The decoder's keys and values, in this process's memory. */
export class PastCache {
  /** Each layer's keys and then its values, as [sentence, head, slot, size]. */
  readonly tensors: SentenceTensors = {}
  private readonly architecture: Architecture
  private readonly type: FloatType
  private readonly wordsInHead: number
  private readonly slots = new Slots()
  private capacity = 0

  constructor(architecture: Architecture, type: FloatType, sentences: number) {
    this.architecture = architecture
    this.type = type
    this.wordsInHead = architecture.headSize / (type === 'float16' ? 2 : 1)
    this.enlarge(sentences)
  }

  /** Gives each live branch a free slot, and returns the mask of what each may attend to. */
  prepare(beams: Beams, places: number): Tensor {
    const mask = this.slots.claim(beams, places)
    if (this.capacity < this.slots.capacity) this.enlarge(beams.length)
    return mask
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

  private enlarge(sentences: number): void {
    const { heads, headSize, decoderLayers } = this.architecture
    const before = this.capacity * this.wordsInHead
    const after = (this.capacity = this.slots.capacity) * this.wordsInHead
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
