import { encloses, gapY, grow, overlapsX, union, width, type Box } from '../geometry.ts'
import { median } from '../statistics.ts'
import type { Alignment } from './alignment.ts'
import type { Block } from './blocks.ts'

/** Where the lines of a paragraph begin and end. */
export interface Measure {
  readonly left: number
  readonly right: number
}

export interface Measures {
  readonly alignment: Alignment
  readonly measure: Measure
  /** With all the free space on either side. */
  readonly widest: Measure
  /** Of the first line. Negative if it hangs. */
  readonly indent: number
}

/** The boxes of the paragraphs that are big enough to show where the columns are. */
export function runningText(boxes: ReadonlyMap<Block, Box>, area: Box): Box[] {
  return [...boxes].flatMap(([block, box]) =>
    block.length > 2 && width(box) > 0.25 * width(area) ? box : [],
  )
}

/** A heading may grow as wide as the running text near it, but not across a gutter. */
export function columnOf(box: Box, size: number, running: readonly Box[], area: Box): Box {
  const [nearest] = running
    .filter((other) => overlapsX(other, box))
    .sort((a, b) => gapY(a, box) - gapY(b, box))
  if (!nearest || !encloses(grow(nearest, 2 * size, Infinity), box)) return area
  const column = union([box, nearest])
  const beside = running.filter(
    (other) => !overlapsX(other, column) && other.top < box.bottom + size,
  )
  const left = beside.some((other) => other.left < column.left) ? column.left : area.left
  const right = beside.some((other) => other.right > column.right) ? column.right : area.right
  return { ...area, left, right }
}

export function measuresOf(block: Block, box: Box, alignment: Alignment, room: Box): Measures {
  const first = block[0]!
  const isRagged = alignment === 'centre' || alignment === 'right'
  const left = isRagged ? box.left : union(block.length > 1 ? block.slice(1) : block).left
  const right =
    alignment === 'justified' ? median(block.slice(0, -1).map((line) => line.right)) : box.right
  const measure = { left, right }
  const indent = isRagged ? 0 : first.left - left
  if (alignment === 'justified' || block.at(-1)!.leader)
    return { alignment, measure, widest: measure, indent }

  const padding = 0.4 * first.size
  let before = Math.max(0, box.left - room.left - padding)
  let after = Math.max(0, room.right - box.right - padding)
  if (alignment === 'centre') before = after = Math.min(before, after)
  else if (alignment === 'right') after = 0
  else before = 0
  const widest = { left: left - before, right: right + after }
  // One line has no width of its own to keep.
  return { alignment, measure: block.length === 1 ? widest : measure, widest, indent }
}
