import { Problem } from '../problem.ts'
import { toFloat16 } from './checkpoint/float-types.ts'
import type { Matrix } from './weights.ts'

export interface Quantised {
  readonly values: Int8Array
  /** One for each row of the original. */
  readonly scales: Float32Array
}

/** Rounds each row to whole numbers from `-limit` to `limit`, times a scale of its own. */
export function quantiseRows({ rows, columns, values }: Matrix, limit: number): Quantised {
  const whole = new Int8Array(values.length)
  const scales = new Float32Array(rows)
  for (let row = 0; row < rows; row++) {
    const end = (row + 1) * columns
    let peak = 0
    for (let i = row * columns; i < end; i++) peak = Math.max(peak, Math.abs(values[i]!))
    const factor = peak ? limit / peak : 0
    // Truncating a positive number rounds several times faster than Math.round.
    for (let i = row * columns; i < end; i++) whole[i] = ((values[i]! * factor + 128.5) | 0) - 128
    scales[row] = peak / limit
  }
  return { values: whole, scales }
}

export function halves(values: Float32Array): Uint16Array {
  const rounded = toFloat16(values)
  if (!rounded) throw new Problem('device', 'This model has weights too large for float16.')
  return rounded
}

const TILE = 32

export function transpose<T extends Int8Array | Float32Array>(values: T, rows: number): T {
  const columns = values.length / rows
  const result = values.slice() as T
  for (let first = 0; first < rows; first += TILE) {
    const last = Math.min(rows, first + TILE)
    for (let column = 0; column < columns; column++) {
      for (let row = first; row < last; row++) {
        result[column * rows + row] = values[row * columns + column]!
      }
    }
  }
  return result
}
