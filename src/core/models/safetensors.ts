import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import { z } from 'zod'
import { Problem } from '../problem.ts'
import { bytesPerValue, toFloat32 } from './float-types.ts'
import type { Weights } from './weights.ts'

const LONGEST_HEADER = 100e6
const size = z.int().nonnegative()
const entrySchema = z.object({
  dtype: z.enum(['F32', 'F16', 'BF16']),
  shape: z.array(size),
  data_offsets: z.tuple([size, size]),
})

/** The format is a 64-bit length, a JSON header of that length, then the tensors' bytes. */
export function openSafetensors(path: string): Weights {
  const file = openSync(path, 'r')
  const damaged = (cause: string): Problem =>
    new Problem('bad-model', `${path} is damaged: ${cause}. Get the model again.`)

  function bytesAt(position: number, length: number): ArrayBuffer {
    if (position + length > fstatSync(file).size) throw damaged('it ends too soon')
    const bytes = new Uint8Array(length)
    readSync(file, bytes, 0, length, position)
    return bytes.buffer
  }

  function readHeader(): { header: Record<string, unknown>; dataStart: number } {
    try {
      const length = Number(new DataView(bytesAt(0, 8)).getBigUint64(0, true))
      const json = Buffer.from(bytesAt(8, z.number().max(LONGEST_HEADER).parse(length))).toString()
      return { header: z.looseObject({}).parse(JSON.parse(json)), dataStart: 8 + length }
    } catch {
      closeSync(file)
      throw damaged('its header cannot be read')
    }
  }

  const { header, dataStart } = readHeader()

  function entry(name: string): z.infer<typeof entrySchema> {
    const { data } = entrySchema.safeParse(header[name])
    if (!data) throw damaged(`it has no float tensor named ${name}`)
    const bytes = data.shape.reduce((product, n) => product * n, bytesPerValue[data.dtype])
    const [start, end] = data.data_offsets
    if (end - start !== bytes) throw damaged(`${name} does not fill its shape`)
    return data
  }

  return {
    has: (name) => Object.hasOwn(header, name),
    shape: (name) => entry(name).shape,
    read(name, first = 0, count) {
      const { dtype, shape, data_offsets: offsets } = entry(name)
      const rows = shape[0] || 1
      const rowBytes = (offsets[1] - offsets[0]) / rows
      const length = Math.min(count ?? rows, rows - first) * rowBytes
      return toFloat32(bytesAt(dataStart + offsets[0] + first * rowBytes, length), dtype)
    },
    close: () => closeSync(file),
  }
}
