import { isWhite } from '../content/graphics-state.ts'
import type { Shape } from '../content/path.ts'
import { encloses, grow, overlapsX, overlapsY, union, type Box } from '../geometry.ts'

/** The shapes that show. Word processors paint each line's ground again, in the colour that it has. */
export function visibleShapes(shapes: readonly Shape[]): Shape[] {
  // Only a map or a plot has so many, and sorting them out would take longer than all the rest.
  if (shapes.length > 5000) return [...shapes]
  const backdrops: Shape[] = []
  return shapes.filter((shape) => {
    const { kind, box, paint } = shape
    const inner = grow(box, -Math.min(1, (box.bottom - box.top) / 3))
    const under = backdrops.findLast(
      (other) => overlapsX(other.box, inner) && overlapsY(other.box, inner),
    )
    const isSameColour =
      under?.kind === 'area' &&
      under.opaque &&
      String(under.paint.components) === String(paint.components)
    if (kind !== 'picture' && (under ? isSameColour && encloses(under.box, inner) : isWhite(paint)))
      return false
    if (kind !== 'rule') backdrops.push(shape)
    return true
  })
}

/** The page less its margins, which are taken to be alike on the left and right. */
export function textArea(page: Box, lines: readonly Box[]): Box {
  const text = union(lines)
  const blank = Math.max(0, Math.min(text.left - page.left, page.right - text.right))
  // A few lines, as on a title page, say nothing about the margins.
  const side = lines.length > 12 ? blank : Math.min(blank, 72)
  return union([text, grow(page, -side, -Math.min(side, 60))])
}

/**
 * How far a box can reach to the left and right. An obstacle that it lies in, such as a cell's
 * shading, stops it from the inside.
 */
export function roomBeside(box: Box, obstacles: readonly Box[], area: Box): Box {
  let { left, right } = union([area, box])
  const band = grow(box, 0, -Math.min(1, (box.bottom - box.top) / 4))
  const slack = Math.min(1.5, (box.right - box.left) / 4)
  for (const other of obstacles) {
    if (other === box || !overlapsY(other, band)) continue
    for (const edge of [other.left, other.right]) {
      if (
        edge <= box.left + slack &&
        other.left < box.left &&
        !(other.right < box.right - slack && other.right > box.left + slack)
      )
        left = Math.max(left, edge)
      if (
        edge >= box.right - slack &&
        other.right > box.right &&
        !(other.left > box.left + slack && other.left < box.right - slack)
      )
        right = Math.min(right, edge)
    }
  }
  return { ...box, left: Math.min(left, box.left), right: Math.max(right, box.right) }
}

/** The nearest edge under a box, and whose it is. */
export function edgeBelow<T extends Box>(
  box: Box,
  obstacles: readonly T[],
  limit: number,
): { at: number; of?: T } {
  let nearest: { at: number; of?: T } = { at: limit }
  const column = grow(box, -Math.min(1, (box.right - box.left) / 4), 0)
  const slack = Math.min(3, (box.bottom - box.top) / 3)
  for (const other of obstacles) {
    if (!overlapsX(other, column) || encloses(box, other)) continue
    const at = other.top >= box.bottom - slack ? other.top : other.bottom
    const isInside = other.left <= column.left && other.right >= column.right
    if (at >= box.bottom - slack && at < nearest.at && (at === other.top || isInside))
      nearest = { at, of: other }
  }
  return nearest
}

export function upsideDown(box: Box): Box {
  return { left: box.left, right: box.right, top: -box.bottom, bottom: -box.top }
}
