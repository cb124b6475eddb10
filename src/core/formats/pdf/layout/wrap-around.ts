import { grow, overlapsX, overlapsY, union, type Box } from '../geometry.ts'
import type { Block } from './blocks.ts'
import type { Line } from './lines.ts'

/**
 * A translation fills its paragraph's whole box. Where the English flowed round a picture or other
 * text, that box would cover it, so the paragraph is cut into boxes that do not.
 */
export function cutAroundObstacles(block: Block, obstacles: readonly Box[]): Block[] {
  if (block.length === 1) return [block]
  const meets = (a: Box, b: Box): boolean => overlapsX(a, b) && overlapsY(a, b)
  const core = (box: Box): Box => grow(box, -1, -0.3 * block[0]!.size)
  const whole = core(union(block))
  // What the English itself was printed over, such as a watermark or shading, is not in the way.
  const inTheWay = obstacles.filter(
    (other) => meets(other, whole) && !block.some((line) => meets(other, core(line))),
  )
  const beside = inTheWay.filter((other) => block.some((line) => overlapsY(other, core(line))))

  const parts: Line[][] = []
  for (const line of block) {
    const part = parts.at(-1)
    if (part && !beside.some((other) => meets(other, core(union([...part, line]))))) part.push(line)
    else parts.push([line])
  }
  return parts
}
