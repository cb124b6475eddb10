import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Side } from './architecture.ts'
import type { ConvertedModel, OnShare } from './converted-model.ts'
import { RowTable, writeRowTable } from './row-table.ts'
import type { Weights } from './weights.ts'

const [INPUTS, OUTPUTS] = ['embeddings.bin', 'outputs.bin']
const SIDES = ['encoder', 'decoder'] as const
const positionsFile = (side: Side): string => `${side}-positions.bin`

/** The table is tied, so a checkpoint may store it under any of its names. */
export function embeddingName(weights: Weights): string {
  const names = ['shared', 'encoder.embed_tokens', 'decoder.embed_tokens', 'lm_head']
  return `${names.find((name) => weights.has(`${name}.weight`)) ?? 'shared'}.weight`
}

/** The output layer is the same table, unless the checkpoint has one that differs. */
export function outputName(weights: Weights): string {
  const [own, shared] = ['lm_head.weight', embeddingName(weights)]
  if (!weights.has(own)) return shared
  const sample = (name: string): Buffer => Buffer.from(weights.read(name, 0, 256).buffer)
  return sample(own).equals(sample(shared)) ? shared : own
}

export async function writeEmbeddings(
  { folder, precision, architecture, shortlist }: Omit<ConvertedModel, 'stamp'>,
  weights: Weights,
  onShare: OnShare,
): Promise<void> {
  const [inputs, outputs] = [embeddingName(weights), outputName(weights)]
  await writeRowTable(join(folder, INPUTS), weights, inputs, precision, onShare)
  if (shortlist && outputs !== inputs)
    await writeRowTable(join(folder, OUTPUTS), weights, outputs, precision, () => onShare(1))
  for (const side of architecture.positions.kind === 'learned' ? SIDES : []) {
    const name = `${side}.embed_positions.weight`
    await writeRowTable(join(folder, positionsFile(side)), weights, name, 'fp32')
  }
}

/** What is looked up by token or position, outside the graphs. */
export class EmbeddingTable {
  /** The output layer's weights, for pieces outside the shortlist. */
  readonly outputs: RowTable
  private readonly inputs: RowTable
  private readonly model: ConvertedModel
  private readonly learned = new Map<Side, RowTable>()
  private readonly places: Record<Side, Float32Array[]> = { encoder: [], decoder: [] }

  constructor(model: ConvertedModel) {
    const { folder, precision, architecture } = model
    const open = (name: string, stored = precision): RowTable =>
      new RowTable(join(folder, name), architecture.width, stored)
    this.model = model
    this.inputs = open(INPUTS)
    this.outputs = existsSync(join(folder, OUTPUTS)) ? open(OUTPUTS) : this.inputs
    for (const side of architecture.positions.kind === 'learned' ? SIDES : [])
      this.learned.set(side, open(positionsFile(side), 'fp32'))
  }

  /** Writes the model's input for `token` at `position` into row `row` of `into`. */
  embed(side: Side, token: number, position: number, into: Float32Array, row: number): void {
    const scale = this.model.architecture.embeddingScale
    const meaning = this.inputs.row(token)
    const place = (this.places[side][position] ??= this.place(side, position))
    const start = row * meaning.length
    for (let i = 0; i < meaning.length; i++) into[start + i] = scale * meaning[i]! + place[i]!
  }

  close(): void {
    for (const table of new Set([this.inputs, this.outputs, ...this.learned.values()]))
      table.close()
  }

  private place(side: Side, position: number): Float32Array {
    const { width, positions } = this.model.architecture
    if (positions.kind === 'relative' || positions.kind === 'none') return new Float32Array(width)
    const at = positions.first + position
    if (positions.kind === 'learned') {
      const table = this.learned.get(side)!
      return table.row(Math.min(at, table.height - 1))
    }
    const half = width / 2
    return new Float32Array(width).map((_, i) => {
      const angle = at * 10_000 ** (-(i % half) / positions.steps)
      return i < half ? Math.sin(angle) : Math.cos(angle)
    })
  }
}
