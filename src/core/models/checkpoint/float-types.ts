export type FloatType = 'F32' | 'F16' | 'BF16'

export const bytesPerValue: Readonly<Record<FloatType, number>> = { F32: 4, F16: 2, BF16: 2 }

let halfValues: Float32Array | undefined

function halfValue(bits: number): number {
  const exponent = (bits >> 10) & 31
  const fraction = (bits & 1023) / 1024
  const sign = bits >> 15 ? -1 : 1
  if (exponent === 31) return fraction ? NaN : sign * Infinity
  return sign * (exponent ? (1 + fraction) * 2 ** (exponent - 15) : fraction * 2 ** -14)
}

export function toFloat32(buffer: ArrayBuffer, type: FloatType): Float32Array {
  if (type === 'F32') return new Float32Array(buffer)
  const halves = new Uint16Array(buffer)
  const values = new Float32Array(halves.length)
  if (type === 'BF16') {
    const bits = new Uint32Array(values.buffer)
    for (let i = 0; i < halves.length; i++) bits[i] = halves[i]! << 16
  } else {
    // Node 20 has no Float16Array.
    const table = (halfValues ??= new Float32Array(65_536).map((_, bits) => halfValue(bits)))
    for (let i = 0; i < halves.length; i++) values[i] = table[halves[i]!]!
  }
  return values
}

/** Rounds to the nearest half, ties to even. Undefined if a value is too large, or no number. */
export function toFloat16(values: Float32Array): Uint16Array | undefined {
  const bits = new Int32Array(values.buffer, values.byteOffset, values.length)
  const halves = new Uint16Array(values.length)
  for (let i = 0; i < values.length; i++) {
    const size = bits[i]! & 0x7fffffff
    if (size >= 0x477ff000) return undefined
    const half =
      size >= 0x38800000
        ? (size - 0x38000000 + 0xfff + ((size >> 13) & 1)) >> 13
        : // Below 2⁻¹⁴ a half counts steps of 2⁻²⁴. Adding 2⁵² makes the processor round.
          Math.abs(values[i]!) * 2 ** 24 + 2 ** 52 - 2 ** 52
    halves[i] = half | ((bits[i]! >> 16) & 0x8000)
  }
  return halves
}
