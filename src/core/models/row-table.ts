import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import { appendFile } from 'node:fs/promises'
import { toFloat32 } from './checkpoint/float-types.ts'
import type { OnShare, Precision } from './converted-model.ts'
import { halves, quantiseRows } from './quantise.ts'
import type { Weights } from './weights.ts'

const ROWS_AT_A_TIME = 4096
const ROWS_KEPT = 16_384

interface RowFormat {
  bytes(width: number): number
  pack(values: Float32Array, width: number): ArrayBufferLike
  /** `stored` is written over by the next row. */
  unpack(stored: ArrayBuffer): Float32Array
}

/** For a GPU. Rounding these to int8 would change more words than its products do. */
const halfRows: RowFormat = {
  bytes: (width) => 2 * width,
  pack: (values) => halves(values).buffer,
  unpack: (stored) => toFloat32(stored, 'F16'),
}

const formats: Readonly<Record<Precision, RowFormat>> = {
  fp32: {
    bytes: (width) => 4 * width,
    pack: (values) => values.buffer,
    unpack: (stored) => new Float32Array(stored.slice(0)),
  },
  fp16: halfRows,
  'int8-weights': halfRows,
  // One float32 scale, and then bytes.
  int8: {
    bytes: (width) => 4 + width,
    pack: (values, width) => int8Rows(values, width).buffer,
    unpack(stored) {
      const scale = new Float32Array(stored, 0, 1)[0]!
      const row = new Float32Array(new Int8Array(stored, 4))
      for (let i = 0; i < row.length; i++) row[i]! *= scale
      return row
    },
  },
}

export async function writeRowTable(
  path: string,
  weights: Weights,
  name: string,
  precision: Precision,
  onShare?: OnShare,
): Promise<void> {
  const [height = 0, columns = 0] = weights.shape(name)
  for (let first = 0; first < height; first += ROWS_AT_A_TIME) {
    onShare?.(first / height)
    const values = weights.read(name, first, ROWS_AT_A_TIME)
    await appendFile(path, new Uint8Array(formats[precision].pack(values, columns)))
  }
}

function int8Rows(values: Float32Array, columns: number): Int8Array {
  const rows = values.length / columns
  const quantised = quantiseRows({ rows, columns, values }, 127)
  const bytes = new Int8Array(rows * (4 + columns))
  const view = new DataView(bytes.buffer)
  quantised.scales.forEach((scale, row) => {
    view.setFloat32(row * (4 + columns), scale, true)
    bytes.set(
      quantised.values.subarray(row * columns, (row + 1) * columns),
      row * (4 + columns) + 4,
    )
  })
  return bytes
}

/** Rows are read as they are needed: NLLB's table is 262 MB, and a job touches little of it. */
export class RowTable {
  readonly height: number
  private readonly file: number
  private readonly format: RowFormat
  private readonly stored: Uint8Array<ArrayBuffer>
  private readonly kept = new Map<number, Float32Array>()

  constructor(path: string, width: number, precision: Precision) {
    this.file = openSync(path, 'r')
    this.format = formats[precision]
    this.stored = new Uint8Array(this.format.bytes(width))
    this.height = fstatSync(this.file).size / this.stored.byteLength
  }

  row(index: number): Float32Array {
    return this.kept.get(index) ?? this.read(index)
  }

  close(): void {
    closeSync(this.file)
  }

  private read(index: number): Float32Array {
    const { stored } = this
    readSync(this.file, stored, 0, stored.byteLength, index * stored.byteLength)
    const row = this.format.unpack(stored.buffer)
    if (this.kept.size === ROWS_KEPT) this.kept.clear()
    this.kept.set(index, row)
    return row
  }
}
