import { gapY, middleX, overlapsX, width, type Box } from '../geometry.ts'
import { median } from '../statistics.ts'
import type { Block } from './blocks.ts'
import type { Line } from './lines.ts'

export type Alignment = 'left' | 'centre' | 'right' | 'justified'

export interface Neighbours {
  readonly page: Box
  readonly blocks: readonly Block[]
  /** Around the words of each block. */
  readonly boxes: readonly Box[]
}

/** `cell` is the room between the drawings or margins on either side of the block. */
export function alignmentOf(
  block: Block,
  cell: Box,
  { blocks, boxes, page }: Neighbours,
): Alignment {
  const first = block[0]!
  const { size } = first
  const agree = (lines: readonly Line[], edge: (line: Line) => number, ems = 0.25): boolean => {
    const usual = median(lines.map(edge))
    return (
      lines.filter((line) => Math.abs(edge(line) - usual) < ems * size).length > 0.75 * lines.length
    )
  }
  const left = (line: Line): number => line.left
  const right = (line: Line): number => line.right

  if (block.length > 1) {
    if (!agree(block, left, agree(block, middleX, 0.02) ? 0.05 : 0.25) && !first.label) {
      if (agree(block, middleX) && !(block.length > 2 && agree(block.slice(1), left)))
        return 'centre'
      if (agree(block, right) && !agree(block.slice(1), left, 0.1)) return 'right'
    }
    // One full line proves nothing, unless it ends where a justified paragraph's lines do.
    const isFlush = (lines: Block): boolean =>
      lines.length > 2 && agree(lines.slice(0, -1), right, lines.length > 4 ? 0.3 : 0.08)
    const matches = (other: Block): boolean =>
      Math.abs(other[0]!.right - first.right) < 0.08 * size && isFlush(other)
    return isFlush(block) || (block.length === 2 && blocks.some(matches)) ? 'justified' : 'left'
  }

  if (first.label ?? first.leader) return 'left'
  const isNear = (a: number, b: number): boolean => Math.abs(a - b) < 0.25 * size
  const distance = (other: Box): number => gapY(other, first)
  const neighbours = boxes
    .filter(
      (other) =>
        overlapsX(other, first) &&
        !(isNear(other.left, first.left) && isNear(other.right, first.right)),
    )
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, 3)
  for (const other of neighbours) {
    if (isNear(other.left, first.left)) return 'left'
    if (
      distance(other) > 2 * size ||
      (isNear(cell.left, first.left) && !isNear(middleX(page), middleX(first)))
    )
      continue
    if (isNear(middleX(other), middleX(first))) return 'centre'
    if (Math.abs(other.right - first.right) < 0.03 * size && first.left - cell.left > 6 * size)
      return 'right'
  }
  const [before, after] = [first.left - cell.left, cell.right - first.right]
  if (before > 0.6 * size && Math.abs(before - after) < 0.6 * size) return 'centre'
  if (isNear(middleX(page), middleX(first)) && width(first) < 0.75 * width(page)) return 'centre'
  const hugsRight =
    after < 0.8 * size || neighbours.some((other) => isNear(other.right, first.right))
  return hugsRight && before > after + 2 * size ? 'right' : 'left'
}
