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
