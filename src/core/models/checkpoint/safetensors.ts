import { appendFile, writeFile } from 'node:fs/promises'
import { z } from 'zod'
import { damaged } from '../model-problems.ts'
import { bytesPerValue, toFloat16 } from './float-types.ts'
import { countOf, readBytes, readRows, type TensorIndex } from './stored-tensor.ts'

const LONGEST_HEADER = 100e6
const VALUES_AT_A_TIME = 2 ** 21
const size = z.int().nonnegative()
const floatEntry = z.object({
  dtype: z.enum(['F32', 'F16', 'BF16']),
  shape: z.array(size),
  data_offsets: z.tuple([size, size]),
})

function readHeader(path: string): { header: Record<string, unknown>; dataStart: number } {
  try {
    const length = Number(readBytes(path, 0, 8).readBigUint64LE())
    const json = readBytes(path, 8, z.number().max(LONGEST_HEADER).parse(length)).toString()
    return { header: z.looseObject({}).parse(JSON.parse(json)), dataStart: 8 + length }
  } catch (cause) {
    throw damaged(path, 'its header cannot be read', cause)
  }
}

/** The format is a 64-bit length, a JSON header of that length, then the tensors' bytes. */
export function indexSafetensors(path: string): TensorIndex {
  const { header, dataStart } = readHeader(path)
  const tensors: TensorIndex = new Map()
  for (const [name, entry] of Object.entries(header)) {
    const { data } = floatEntry.safeParse(entry)
    if (!data) continue
    const { dtype: type, shape } = data
    const [start, end] = data.data_offsets
    if (end - start !== countOf(shape) * bytesPerValue[type])
      throw damaged(path, `${name} does not fill its shape`)
    tensors.set(name, { path, position: dataStart + start, type, shape })
  }
  return tensors
}

/** Copies tensors into one fp16 file, a few megabytes at a time. Tied ones keep their first name. */
export async function writeHalfSafetensors(
  path: string,
  tensors: TensorIndex,
  onProgress: (share: number) => void,
): Promise<void> {
  const places = [...tensors.values()].map((tensor) => JSON.stringify(tensor))
  const distinct = [...tensors].filter((_, i) => places.indexOf(places[i]!) === i)
  let total = 0
  const entries = distinct.map(([name, { shape }]) => {
    const offsets = [total, (total += 2 * countOf(shape))]
    return [name, { dtype: 'F16', shape, data_offsets: offsets }] as const
  })
  const json = JSON.stringify({ __metadata__: { format: 'pt' }, ...Object.fromEntries(entries) })
  const header = Buffer.from(json + ' '.repeat(-Buffer.byteLength(json) & 7))
  await writeFile(path, [new Uint8Array(BigUint64Array.of(BigInt(header.length)).buffer), header])

  let written = 0
  for (const [name, tensor] of distinct) {
    const step = Math.ceil(VALUES_AT_A_TIME / countOf(tensor.shape.slice(1)))
    for (let first = 0; first < (tensor.shape[0] ?? 1); first += step) {
      const halves = toFloat16(readRows(tensor, first, step))
      if (!halves) throw damaged(tensor.path, `${name} holds values that no trained model has`)
      await appendFile(path, halves)
      onProgress((written += halves.byteLength) / total)
    }
  }
  await appendFile(path, '', { flush: true })
}
