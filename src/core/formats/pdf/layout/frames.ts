import { grow, height, overlapsX, overlapsY, union, width, type Box } from '../geometry.ts'
import { median } from '../statistics.ts'
import { alignmentOf } from './alignment.ts'
import type { Block } from './blocks.ts'
import { columnOf, measuresOf, runningText, type Measures } from './measures.ts'
import { edgeBelow, roomBeside, upsideDown } from './room.ts'

/** Where a paragraph stood, and how far its translation may spread. In reading space. */
export interface Frame extends Measures {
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
  const running = runningText(boxes, area)
  const neighbours = {
    page,
    blocks: around.blocks,
    boxes: around.blocks.map((block) => union(block)),
  }
  const taken = [...drawings, ...boxes.values()]

  const across = blocks.map((block) => {
    const box = boxes.get(block)!
    const alignment = alignmentOf(block, roomBeside(box, drawings, area), neighbours)
    const room = roomBeside(box, taken, columnOf(box, block[0]!.size, running, area))
    const measures = measuresOf(block, box, alignment, room)
    const claim = union([box, { ...box, ...measures.widest }])
    claimed.set(block, claim)
    taken[taken.lastIndexOf(box)] = claim
    return measures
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
    const comesBetween = (other: Box): boolean =>
      other.bottom < claim.top + 1 &&
      other.bottom > before![0]!.top &&
      overlapsX(other, claim) &&
      other !== claimed.get(before!)
    return {
      ...across[index]!,
      firstBaseline: first.baseline,
      lastBaseline: last.baseline,
      leading:
        median(block.slice(1).map((line, i) => line.baseline - block[i]!.baseline)) || 1.2 * size,
      ceiling: first.baseline - Math.max(0, headroom),
      floor: last.baseline + Math.max(0, below.at - claim.bottom - clearance),
      follows: !!isNext && !obstacles.some(comesBetween) && !isPinned(block, boxes, drawings),
    }
  })
}

/** Whether something beside a block, such as a drawn bullet or the rest of its row, holds it in place. */
function isPinned(block: Block, boxes: ReadonlyMap<Block, Box>, drawings: readonly Box[]): boolean {
  const first = block[0]!
  const box = boxes.get(block)!
  if (first.label?.letters[0]!.glyph.scanned) return true
  const reach = grow(box, 3 * first.size, 0)
  const isAttached = (other: Box): boolean =>
    overlapsY(other, box) && overlapsX(other, reach) && height(other) < height(box) + 2 * first.size
  const isInRow = (other: Block): boolean => {
    const place = boxes.get(other)!
    const isLevel = Math.abs(other[0]!.baseline - first.baseline) < 0.3 * first.size
    const isTag = other.length === 1 && width(place) < 4 * first.size && isAttached(place)
    // Paragraphs of two columns are level only by chance.
    const isOtherColumn =
      other.length > 3 && block.length > 3 && Math.abs(width(place) - width(box)) < first.size
    return other !== block && (isLevel || isTag) && !isOtherColumn
  }
  return drawings.some(isAttached) || [...boxes.keys()].some(isInRow)
}
