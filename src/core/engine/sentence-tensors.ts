import type { Tensor } from 'onnxruntime-node'
import { type FloatType, floatTensor, wordsOf } from './float-tensors.ts'

/** Named graph inputs whose first axis is the batch's sentences. */
export type SentenceTensors = Record<string, Tensor>

/**
 * Takes a sentence out by moving the last one into its place, so nothing else is copied.
 * Callers reorder their own lists in the same way.
 */
export function removeSentence(tensors: SentenceTensors, sentence: number): void {
  for (const [name, tensor] of Object.entries(tensors)) {
    const words = wordsOf(tensor)
    const [sentences, ...rest] = tensor.dims as [number, ...number[]]
    const size = words.length / sentences
    words.copyWithin(sentence * size, words.length - size)
    tensors[name] = floatTensor(tensor.type as FloatType, words.buffer, [sentences - 1, ...rest])
  }
}
