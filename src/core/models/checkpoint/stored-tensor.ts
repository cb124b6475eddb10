import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs'
import { damaged } from '../model-problems.ts'
import { bytesPerValue, type FloatType, toFloat32 } from './float-types.ts'

/** Where a tensor's values lie. Every weights format comes down to this. */
export interface StoredTensor {
  readonly path: string
  readonly position: number
  readonly type: FloatType
  readonly shape: readonly number[]
  /** A matrix stored column by column, as those converted from TensorFlow and Flax can be. */
  readonly transposed?: boolean
}

export type TensorIndex = Map<string, StoredTensor>

export function countOf(shape: readonly number[]): number {
  return shape.reduce((product, size) => product * size, 1)
}

export const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0

export function readBytes(path: string, position: number, length: number): Buffer<ArrayBuffer> {
  const file = openSync(path, 'r')
  try {
    if (position + length > fstatSync(file).size) throw damaged(path, 'it ends too soon')
    const bytes = Buffer.allocUnsafeSlow(length)
    readSync(file, bytes, 0, length, position)
    return bytes
  } finally {
    closeSync(file)
  }
}

export function readRows(tensor: StoredTensor, first = 0, count = Infinity): Float32Array {
  const { path, position, type, shape } = tensor
  const size = bytesPerValue[type]
  const run = (start: number, length: number): Float32Array =>
    toFloat32(readBytes(path, position + start * size, length * size).buffer, type)
  const [height = 1, columns] = [shape[0], countOf(shape.slice(1))]
  const rows = Math.min(count, height - first)
  if (!tensor.transposed) return run(first * columns, rows * columns)
  const values = new Float32Array(rows * columns)
  for (let column = 0; column < columns; column++) {
    run(column * height + first, rows).forEach((value, row) => {
      values[row * columns + column] = value
    })
  }
  return values
}
