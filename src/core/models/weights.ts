/** A checkpoint's tensors, read one at a time so that a large model never sits in memory whole. */
export interface Weights {
  has(name: string): boolean
  shape(name: string): readonly number[]
  /** The tensor as float32, or `count` rows of it from `first`. */
  read(name: string, first?: number, count?: number): Float32Array
}

/** Row-major, as PyTorch stores a linear layer: one row for each output. */
export interface Matrix {
  readonly rows: number
  readonly columns: number
  readonly values: Float32Array
}

export function readMatrix(weights: Weights, name: string): Matrix {
  const [rows = 0, columns = 0] = weights.shape(name)
  return { rows, columns, values: weights.read(name) }
}

export function concatenate(parts: readonly Float32Array[]): Float32Array {
  const whole = new Float32Array(parts.reduce((length, part) => length + part.length, 0))
  parts.reduce((offset, part) => (whole.set(part, offset), offset + part.length), 0)
  return whole
}
