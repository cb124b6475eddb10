/**
 * Buffers that batches hand on to each other. Fresh ones cost page faults, and every few dozen
 * megabytes of them set off a full garbage collection.
 */
const spare: ArrayBuffer[] = []
const MOST_SPARE_BYTES = 48e6

/** It is cleared, as floats of one size may be NaN when read as the other. */
export function borrow(length: number): Int32Array {
  const bytes = 2 ** Math.ceil(Math.log2(4 * length))
  const index = spare.findIndex(({ byteLength }) => byteLength === bytes)
  return index < 0
    ? new Int32Array(new ArrayBuffer(bytes), 0, length)
    : new Int32Array(spare.splice(index, 1)[0]!, 0, length).fill(0)
}

export function giveBack({ buffer }: Int32Array): void {
  spare.push(buffer as ArrayBuffer)
  let held = spare.reduce((sum, { byteLength }) => sum + byteLength, 0)
  while (held > MOST_SPARE_BYTES) held -= spare.shift()!.byteLength
}
