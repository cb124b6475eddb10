import type { Tensor } from 'onnxruntime-node'
import { ort } from './runtime.ts'

/** Named graph inputs whose first axis is the batch's sentences. */
export type SentenceTensors = Record<string, Tensor>

/**
 * Takes a sentence out by moving the last one into its place, so nothing else is copied.
 * Callers reorder their own lists in the same way.
 */
export function removeSentence(tensors: SentenceTensors, sentence: number): void {
  for (const [name, tensor] of Object.entries(tensors)) {
    const data = tensor.data as Float32Array
    const [sentences, ...rest] = tensor.dims as [number, ...number[]]
    const size = data.length / sentences
    const last = data.length - size
    data.copyWithin(sentence * size, last)
    tensors[name] = new ort.Tensor('float32', data.subarray(0, last), [sentences - 1, ...rest])
  }
}
