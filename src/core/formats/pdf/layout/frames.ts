import {
  encloses,
  grow,
  height,
  middleX,
  overlapsX,
  overlapsY,
  union,
  width,
  type Box,
} from '../geometry.ts'
import { median } from '../statistics.ts'
import { alignmentOf, type Alignment } from './alignment.ts'
import type { Block } from './blocks.ts'
import { edgeBelow, roomBeside, upsideDown } from './room.ts'

export interface Measure {
  readonly left: number
  readonly right: number
}

/** Where a paragraph stood, and how far its translation may spread. In reading space. */
export interface Frame {
  readonly alignment: Alignment
  readonly measure: Measure
  readonly widest: Measure
  /** Of the first line. Negative if it hangs. */
  readonly indent: number
  readonly firstBaseline: number
  readonly lastBaseline: number
  /** From one baseline to the next. */
  readonly leading: number
  /** The highest and lowest that a baseline may be. */
  readonly ceiling: number
  readonly floor: number
  /** It stands right under the frame before it, and may be moved to share their room. */
  readonly follows: boolean
}

export interface Surroundings {
  readonly page: Box
  readonly area: Box
  readonly drawings: readonly Box[]
  /** All the page's blocks, those that stay as they are too. */
  readonly blocks: readonly Block[]
}

/** A block's box, with its label and leader. */
export function boxOf(block: Block): Box {
  return union(
    block.flatMap((line) => [line, ...(line.label ? [line.label] : []), ...(line.leader ?? [])]),
  )
}

/** Shares out the free space among blocks, given in reading order, so that no two can meet. */
export function frameBlocks(blocks: readonly Block[], around: Surroundings): Frame[] {
  const { page, area, drawings } = around
  const boxes = new Map(around.blocks.map((block) => [block, boxOf(block)]))
  const claimed = new Map(boxes)

  const across = blocks.map((block) => {
    const box = boxes.get(block)!
    const alignment = alignmentOf(block, around.blocks, roomBeside(box, drawings, area), page)
    const others = [...claimed].flatMap(([other, claim]) => (other === block ? [] : claim))
    const room = roomBeside(box, [...drawings, ...others], columnOf(block, boxes, area))
    const measures = measuresOf(block, box, alignment, room)
    claimed.set(block, union([box, { ...box, ...measures.widest }]))
    return { alignment, ...measures }
  })

  const texts = new Set(claimed.values())
  const obstacles = [...drawings, ...texts]
  const [flippedTexts, flipped] = [[...texts].map(upsideDown), drawings.map(upsideDown)]
  const belows = blocks.map((block) =>
    edgeBelow(claimed.get(block)!, obstacles, area.bottom + 0.5 * block[0]!.size),
  )
  return blocks.map((block, index): Frame => {
    const [first, last] = [block[0]!, block.at(-1)!]
    const { size } = first
    const claim = claimed.get(block)!
    const below = belows[index]!
    const clearance = (below.of && !texts.has(below.of) ? 0.15 : 0.6) * size
    // The room under other text is that text's. Only a drawing above, such as a cell's border, leaves any.
    const textAbove = edgeBelow(upsideDown(claim), flippedTexts, Infinity).at
    const above = edgeBelow(upsideDown(claim), flipped, textAbove)
    const headroom = above.of ? Math.min(claim.top + above.at - 0.4 * size, 1.2 * size) : 0

    const before = blocks[index - 1]
    const isNext =
      before && belows[index - 1]!.of === claim && first.top - before.at(-1)!.bottom < 4 * size
    const onlyAbove =
      before &&
      !obstacles.some(
        (other) =>
          other !== claimed.get(before) &&
          other !== claim &&
          overlapsX(other, claim) &&
          other.bottom > before[0]!.top &&
          other.bottom < claim.top + 1,
      )
    return {
      ...across[index]!,
      firstBaseline: first.baseline,
      lastBaseline: last.baseline,
      leading:
        median(block.slice(1).map((line, i) => line.baseline - block[i]!.baseline)) || 1.2 * size,
      ceiling: first.baseline - Math.max(0, headroom),
      floor: last.baseline + Math.max(0, below.at - claim.bottom - clearance),
      follows: !!isNext && !!onlyAbove && !isPinned(block, boxes, drawings),
    }
  })
}

/** A heading may grow as wide as the running text near it, but not across a gutter. */
function columnOf(block: Block, boxes: ReadonlyMap<Block, Box>, area: Box): Box {
  const box = boxes.get(block)!
  const running = [...boxes].flatMap(([other, place]) =>
    other.length > 2 && width(place) > 0.25 * width(area) ? place : [],
  )
  const own = running.filter((other) => overlapsX(other, box))
  const distance = (other: Box): number => Math.max(other.top - box.bottom, box.top - other.bottom)
  const [nearest] = own.sort((a, b) => distance(a) - distance(b))
  if (!nearest) return area
  const { size } = block[0]!
  if (!encloses(grow(nearest, 2 * size, Infinity), box)) return area
  const column = union([box, nearest])
  const beside = running.filter(
    (other) => !overlapsX(other, column) && other.top < box.bottom + size,
  )
  const left = beside.some((other) => other.left < column.left) ? column.left : area.left
  const right = beside.some((other) => other.right > column.right) ? column.right : area.right
  return { ...area, left, right }
}

function measuresOf(
  block: Block,
  box: Box,
  alignment: Alignment,
  room: Box,
): Pick<Frame, 'measure' | 'widest' | 'indent'> {
  const first = block[0]!
  const isRagged = alignment === 'centre' || alignment === 'right'
  const left = isRagged
    ? box.left
    : Math.min(...(block.length > 1 ? block.slice(1) : block).map((line) => line.left))
  const right =
    alignment === 'justified' ? median(block.slice(0, -1).map((line) => line.right)) : box.right
  const measure = { left, right }
  const indent = isRagged ? 0 : first.left - left
  if (alignment === 'justified' || block.at(-1)!.leader) return { measure, widest: measure, indent }

  const padding = 0.4 * first.size
  let [before, after] = [box.left - room.left, room.right - box.right].map((free) =>
    Math.max(0, free - padding),
  ) as [number, number]
  if (alignment === 'centre') before = after = Math.min(before, after)
  else if (alignment === 'right') after = 0
  else before = 0
  const widest = { left: left - before, right: right + after }
  // One line has no width of its own to keep.
  return { measure: block.length === 1 ? widest : measure, widest, indent }
}

/** Whether something beside a block, such as a drawn bullet or the rest of its row, holds it in place. */
function isPinned(block: Block, boxes: ReadonlyMap<Block, Box>, drawings: readonly Box[]): boolean {
  const first = block[0]!
  const box = boxes.get(block)!
  if (first.label?.letters[0]!.glyph.scanned) return true
  const reach = grow(box, 3 * first.size, 0)
  const isAttached = (other: Box): boolean =>
    overlapsY(other, box) && overlapsX(other, reach) && height(other) < height(box) + 2 * first.size
  const isInRow = (other: Block): boolean =>
    other !== block &&
    (Math.abs(other[0]!.baseline - first.baseline) < 0.3 * first.size ||
      (other.length === 1 && isAttached(other[0]!) && width(other[0]!) < 4 * first.size)) &&
    !(
      other.length > 3 &&
      block.length > 3 &&
      Math.abs(width(boxes.get(other)!) - width(box)) < first.size &&
      middleX(other[0]!) !== middleX(first)
    )
  return drawings.some(isAttached) || [...boxes.keys()].some(isInRow)
}
