import { black } from '../pdf/content/graphics-state.ts'
import type { Shape } from '../pdf/content/path.ts'
import { grow, transformBox, type Box, type Matrix } from '../pdf/geometry.ts'
import type { Plane } from './ink.ts'

const cellPoints = 2
const leastContrast = 28

/** The rules, pictures and edges of a scan: the cells of a grid that are not even, outside its words. */
export function scannedShapes(light: Plane, words: readonly Box[], toPage: Matrix): Shape[] {
  const cell = Math.max(2, Math.round(cellPoints / Math.hypot(toPage[0], toPage[1])))
  const [columns, rows] = [
    Math.floor((light.width - 1) / cell),
    Math.floor((light.height - 1) / cell),
  ]
  const isWord = new Uint8Array(columns * rows)
  for (const { left, top, right, bottom } of words.map((box) => grow(box, 1))) {
    const [from, to] = [
      Math.max(0, Math.floor(left / cell)),
      Math.min(columns, Math.ceil(right / cell)),
    ]
    for (let row = Math.max(0, Math.floor(top / cell)); row < bottom / cell; row++) {
      isWord.fill(1, row * columns + from, row * columns + to)
    }
  }

  // Runs of uneven cells, each joined to the same run in the row above.
  const boxes: { left: number; top: number; right: number; bottom: number }[] = []
  let above = new Map<number, (typeof boxes)[number]>()
  for (let row = 0; row < rows; row++) {
    const current: typeof above = new Map()
    let left = 0
    for (let column = 0; column <= columns; column++) {
      if (
        column < columns &&
        !isWord[row * columns + column] &&
        isUneven(light, column * cell, row * cell, cell)
      )
        continue
      if (column > left) {
        const key = left * (columns + 1) + column
        const box =
          above.get(key) ?? boxes[boxes.push({ left, top: row, right: column, bottom: row }) - 1]!
        box.bottom++
        current.set(key, box)
      }
      left = column + 1
    }
    above = current
  }

  return boxes.flatMap((box): Shape | [] => {
    const sides = [box.right - box.left, box.bottom - box.top]
    // Dust.
    if (Math.max(...sides) < 4) return []
    const kind = Math.min(...sides) <= 2 ? 'rule' : 'picture'
    const pixels = transformBox(grow(box, -0.25), [cell, 0, 0, cell, 0, 0])
    return { kind, box: transformBox(pixels, toPage), paint: black, opaque: false }
  })
}

/** Blocks of four pixels are compared, which evens out a scanner's noise. */
function isUneven({ width, values }: Plane, left: number, top: number, cell: number): boolean {
  let [least, most] = [Infinity, 0]
  for (let y = top; y < top + cell; y++) {
    for (let at = y * width + left, end = at + cell; at < end; at++) {
      const value = values[at]! + values[at + 1]! + values[at + width]! + values[at + width + 1]!
      if (value < least) least = value
      if (value > most) most = value
    }
  }
  return most - least > 4 * leastContrast
}
