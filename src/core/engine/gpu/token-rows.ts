import type { Tensor } from 'onnxruntime-node'
import { type FloatType, floatTensor } from '../float-tensors.ts'
import type { Branch } from '../search-tree.ts'

/** The keys and values of the tokens still in play, a row each and with no gaps, ready to upload. */
export class TokenRows {
  private readonly type: FloatType
  private readonly columns: number
  private readonly rowBytes: number
  private readonly rows = new Map<Branch, number>()
  private bytes: Uint8Array

  constructor(type: FloatType, columns: number) {
    this.type = type
    this.columns = columns
    this.rowBytes = columns * (type === 'float16' ? 2 : 4)
    this.bytes = new Uint8Array(this.rowBytes)
  }

  get tensor(): Tensor {
    return floatTensor(this.type, this.bytes.buffer, [Math.max(1, this.rows.size), this.columns])
  }

  rowOf(branch: Branch): number {
    return this.rows.get(branch)!
  }

  /** Keeps `wanted` alone. Those not here yet were rows of the last step: `fed`, with `entries`. */
  keep(wanted: ReadonlySet<Branch>, fed: readonly Branch[], entries: Uint8Array): void {
    const { rows, rowBytes } = this
    const taken = new Uint8Array(wanted.size)
    const homeless: [Branch, Uint8Array][] = []
    const rowIn = (bytes: Uint8Array, row: number): Uint8Array =>
      bytes.subarray(row * rowBytes, (row + 1) * rowBytes)
    for (const [branch, row] of rows) {
      if (!wanted.has(branch)) rows.delete(branch)
      else if (row < wanted.size) taken[row] = 1
      else homeless.push([branch, rowIn(this.bytes, row)])
    }
    fed.forEach((branch, row) => wanted.has(branch) && homeless.push([branch, rowIn(entries, row)]))
    if (this.bytes.length < wanted.size * rowBytes) {
      const larger = new Uint8Array(2 * wanted.size * rowBytes)
      larger.set(this.bytes)
      this.bytes = larger
    }
    let row = -1
    for (const [branch, values] of homeless) {
      row = taken.indexOf(0, row + 1)
      this.bytes.set(values, row * rowBytes)
      rows.set(branch, row)
    }
  }
}
