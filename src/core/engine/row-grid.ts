import type { Tensor } from 'onnxruntime-node'
import { ort } from './runtime.ts'

/** Added to an attention score, this hides a place. */
export const HIDDEN = -1e9

export interface RowGrid {
  readonly rows: number
  /** Places for each sentence in the grid. */
  readonly places: number
  readonly feeds: { readonly toGrid: Tensor; readonly toRows: Tensor }
}

/**
 * The indices that move heads between packed rows and the attention grid, for sentences of
 * `counts` rows each. Spare places repeat a sentence's last row, and nothing reads their results.
 */
export function rowGrid(counts: readonly number[], heads: number, leastPlaces = 0): RowGrid {
  const rows = counts.reduce((sum, count) => sum + count, 0)
  // A product of one row takes another kernel, which rounds differently. With at least two, a
  // sentence's result is the same in any batch.
  const places = Math.max(2, leastPlaces, ...counts)
  const toGrid = new Int32Array(counts.length * heads * places)
  const toRows = new Int32Array(rows * heads)
  let cell = 0
  let firstRow = 0
  for (const count of counts) {
    for (let head = 0; head < heads; head++) {
      for (let place = 0; place < places; place++, cell++) {
        const rowHead = (firstRow + Math.min(place, count - 1)) * heads + head
        toGrid[cell] = rowHead
        if (place < count) toRows[rowHead] = cell
      }
    }
    firstRow += count
  }
  const feeds = {
    toGrid: new ort.Tensor('int32', toGrid, [counts.length, heads, places]),
    toRows: new ort.Tensor('int32', toRows, [rows, heads]),
  }
  return { rows, places, feeds }
}
