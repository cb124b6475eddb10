/**
 * Buffers that batches hand on to each other. Fresh ones cost page faults, and every few dozen
 * megabytes of them set off a full garbage collection.
 */
const spare: ArrayBuffer[] = []
const MOST_SPARE_BYTES = 48e6

/** It may hold earlier numbers, all of them finite. */
export function borrow(length: number): Float32Array {
  const bytes = 2 ** Math.ceil(Math.log2(4 * length))
  const index = spare.findIndex(({ byteLength }) => byteLength === bytes)
  return new Float32Array(
    index < 0 ? new ArrayBuffer(bytes) : spare.splice(index, 1)[0]!,
    0,
    length,
  )
}

export function giveBack({ buffer }: Float32Array): void {
  spare.push(buffer as ArrayBuffer)
  let held = spare.reduce((sum, { byteLength }) => sum + byteLength, 0)
  while (held > MOST_SPARE_BYTES) held -= spare.shift()!.byteLength
}
