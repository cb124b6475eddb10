import type { Tensor } from 'onnxruntime-node'

export type FloatType = 'float16' | 'float32'

/**
 * A view of the start of `buffer`. It is a plain object, because the binding cannot read the
 * Float16Array that a Tensor makes on Node 24.
 */
export function floatTensor(
  type: FloatType,
  buffer: ArrayBufferLike,
  dims: readonly number[],
): Tensor {
  const View = type === 'float16' ? Uint16Array : Float32Array
  const length = dims.reduce((product, size) => product * size)
  const data = new View(buffer as ArrayBuffer, 0, length)
  return { type, location: 'cpu', dims, data } as unknown as Tensor
}

/** A tensor's memory, four bytes at a time, for copying floats of either size. */
export function wordsOf(tensor: Tensor): Int32Array {
  const { buffer, byteLength } = tensor.data as Float32Array
  return new Int32Array(buffer, 0, byteLength / 4)
}
