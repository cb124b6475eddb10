import { appendFileSync, closeSync, openSync, readSync } from 'node:fs'
import { join } from 'node:path'
import type { ConvertedModel, Precision } from './converted-model.ts'
import { quantiseRows } from './quantise.ts'
import type { Weights } from './weights.ts'

const FILE = 'embeddings.bin'
const ROWS_AT_A_TIME = 4096
const ROWS_KEPT = 16_384

/** The table is tied, so a checkpoint may store it under any of its names. */
export function embeddingName(weights: Weights): string {
  const names = [
    'model.shared',
    'model.encoder.embed_tokens',
    'model.decoder.embed_tokens',
    'lm_head',
  ]
  return `${names.find((name) => weights.has(`${name}.weight`)) ?? 'model.shared'}.weight`
}

/** A row is float32 values or, in int8, one float32 scale and then bytes. */
export function writeEmbeddings(folder: string, weights: Weights, precision: Precision): void {
  const name = embeddingName(weights)
  const [vocabulary = 0, columns = 0] = weights.shape(name)
  for (let first = 0; first < vocabulary; first += ROWS_AT_A_TIME) {
    const values = weights.read(name, first, ROWS_AT_A_TIME)
    const rows = precision === 'int8' ? int8Rows(values, columns) : values
    appendFileSync(join(folder, FILE), new Uint8Array(rows.buffer))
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
export class EmbeddingTable {
  private readonly model: ConvertedModel
  private readonly file: number
  private readonly rows = new Map<number, Float32Array>()
  private readonly positions: Float32Array[] = []

  constructor(model: ConvertedModel) {
    this.model = model
    this.file = openSync(join(model.folder, FILE), 'r')
  }

  /** Writes the model's input for `token` at `position` into row `row` of `into`. */
  embed(token: number, position: number, into: Float32Array, row: number): void {
    const meaning = this.rows.get(token) ?? this.readRow(token)
    const place = (this.positions[position] ??= this.sinusoid(position))
    const start = row * meaning.length
    for (let i = 0; i < meaning.length; i++) into[start + i] = meaning[i]! + place[i]!
  }

  close(): void {
    closeSync(this.file)
  }

  private readRow(token: number): Float32Array {
    const { width, embeddingScale } = this.model.architecture
    const int8 = this.model.precision === 'int8'
    const stored = new Float32Array(int8 ? 1 + width / 4 : width)
    readSync(this.file, stored, 0, stored.byteLength, token * stored.byteLength)
    const row = int8 ? new Float32Array(new Int8Array(stored.buffer, 4)) : stored
    const scale = embeddingScale * (int8 ? stored[0]! : 1)
    for (let i = 0; i < width; i++) row[i]! *= scale
    if (this.rows.size === ROWS_KEPT) this.rows.clear()
    this.rows.set(token, row)
    return row
  }

  private sinusoid(position: number): Float32Array {
    const { width, positions } = this.model.architecture
    const { first: firstPosition } = positions as { first: number }
    const half = width / 2
    return new Float32Array(width).map((_, i) => {
      const angle = (firstPosition + position) * 10_000 ** (-(i % half) / (half - 1))
      return i < half ? Math.sin(angle) : Math.cos(angle)
    })
  }
}
