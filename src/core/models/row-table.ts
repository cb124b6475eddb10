import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import { appendFile } from 'node:fs/promises'
import type { OnShare, Precision } from './converted-model.ts'
import { quantiseRows } from './quantise.ts'
import type { Weights } from './weights.ts'

const ROWS_AT_A_TIME = 4096
const ROWS_KEPT = 16_384

/** A row is float32 values or, in any other precision, one float32 scale and then bytes. */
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
    const rows = precision === 'fp32' ? values : int8Rows(values, columns)
    await appendFile(path, new Uint8Array(rows.buffer))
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
  private readonly isInt8: boolean
  private readonly stored: Float32Array
  private readonly kept = new Map<number, Float32Array>()

  constructor(path: string, width: number, precision: Precision) {
    this.file = openSync(path, 'r')
    this.isInt8 = precision !== 'fp32'
    this.stored = new Float32Array(this.isInt8 ? 1 + width / 4 : width)
    this.height = fstatSync(this.file).size / this.stored.byteLength
  }

  row(index: number): Float32Array {
    return this.kept.get(index) ?? this.read(index)
  }

  close(): void {
    closeSync(this.file)
  }

  private read(index: number): Float32Array {
    const { stored, isInt8 } = this
    readSync(this.file, stored, 0, stored.byteLength, index * stored.byteLength)
    const row = new Float32Array(isInt8 ? new Int8Array(stored.buffer, 4) : stored)
    if (isInt8) for (let i = 0; i < row.length; i++) row[i]! *= stored[0]!
    if (this.kept.size === ROWS_KEPT) this.kept.clear()
    this.kept.set(index, row)
    return row
  }
}
