import { apply, boxAround, grow, height, holds, width, type Box, type Point } from '../geometry.ts'
import type { GraphicsState, Paint } from './graphics-state.ts'

/** Something other than text on a page, as far as layout cares. */
export interface Shape {
  readonly kind: 'rule' | 'area' | 'picture'
  readonly box: Box
  readonly paint: Paint
  /** It hides all that was drawn in its box before. */
  readonly opaque: boolean
  /** The number by which it can be erased, if it is a path of its own. */
  readonly id?: number
}

interface Subpath {
  readonly points: Point[]
  curved: boolean
}

const thickestRule = 2.5

/** The path being built, in the page's coordinates. */
export type Path = Subpath[]

/** Returns false for an operator that builds no path. */
export function extendPath(
  path: Path,
  operator: string,
  numbers: readonly number[],
  { matrix }: GraphicsState,
): boolean {
  const [x = 0, y = 0, w = 0, h = 0] = numbers
  const current = path.at(-1)
  if (operator === 'm') path.push({ points: [apply(matrix, x, y)], curved: false })
  else if (operator === 're') {
    const corners = [0, 1, 3, 2, 0].map((i) => apply(matrix, x + (i & 1) * w, y + (i >> 1) * h))
    path.push({ points: corners, curved: false })
  } else if (operator === 'h') current?.points.push(current.points[0]!)
  else if (/^[lcvy]$/.test(operator)) {
    const given = [0, 2, 4].flatMap((i) =>
      i + 1 < numbers.length ? [apply(matrix, numbers[i]!, numbers[i + 1]!)] : [],
    )
    if (!current || given.length === 0) return true
    current.curved ||= operator !== 'l'
    const controls = [current.points.at(-1)!, ...given]
    current.points.push(
      ...(operator === 'l' ? given : [0.25, 0.5, 0.75, 1].map((t) => along(controls, t))),
    )
  } else return false
  return true
}

export function pathBox(path: Path): Box {
  return boxAround(path.flatMap(({ points }) => points))
}

export function isRectangle([first, second]: Path): boolean {
  if (!first || second || first.curved) return false
  // LibreOffice starts its rectangles in the middle of a side.
  const inside = grow(boxAround(first.points), -0.01)
  return first.points.every((at) => !holds(inside, ...at)) && sidesOf(first.points).every(isLevel)
}

function sidesOf(points: readonly Point[]): Box[] {
  return points.slice(1).map((point, i) => boxAround([points[i]!, point]))
}

const isLevel = (side: Box): boolean => Math.min(width(side), height(side)) < 0.01

/** What a painting operator makes of a path. A stroked frame is one rule for each side. */
export function paintedShapes(path: Path, operator: string, state: GraphicsState): Shape[] {
  const { fill, stroke, matrix } = state
  const halfLine = Math.max(0.1, (state.lineWidth * Math.hypot(matrix[0], matrix[1])) / 2)
  const shapes: Shape[] = []
  const add = (box: Box, paint: Paint, opaque = false, known?: Shape['kind']): void => {
    const kind = known ?? (Math.min(width(box), height(box)) <= thickestRule ? 'rule' : 'area')
    if (paint.alpha > 0) shapes.push({ kind, box, paint, opaque })
  }

  for (const { points, curved } of path.filter((subpath) => subpath.points.length > 1)) {
    const sides = sidesOf(points)
    const square = !curved && sides.every(isLevel)
    // A bubble or a slanting edge is in the way along its outline, not across its whole box.
    const { left, top, right, bottom } = boxAround(points)
    if (
      !square &&
      operator !== 'n' &&
      Math.min(right - left, bottom - top) > 30 &&
      points.length < 200
    ) {
      for (const piece of outline(points))
        add(piece, /[sb]/i.test(operator) ? stroke : fill, false, 'area')
      continue
    }
    if (/[fb]/i.test(operator)) {
      const solid = fill.alpha === 1 && fill.components.length > 0 && !state.blends
      add(boxAround(points), fill, solid && isRectangle(path))
    }
    if (/[sb]/i.test(operator)) {
      const parts = square
        ? sides.filter((side) => width(side) + height(side) > 0)
        : [boxAround(points)]
      for (const part of parts) add(grow(part, halfLine), stroke)
    }
  }
  return shapes
}

/** A point of a Bézier curve, by De Casteljau's rule. */
function along(controls: readonly Point[], t: number): Point {
  if (controls.length === 1) return controls[0]!
  const between = controls.slice(1).map(([x, y], i): Point => {
    const [fromX, fromY] = controls[i]!
    return [fromX + t * (x - fromX), fromY + t * (y - fromY)]
  })
  return along(between, t)
}

/** Small boxes that cover a line through the points. */
function outline(points: readonly Point[]): Box[] {
  return points.slice(1).flatMap((end, i) => {
    const side = [points[i]!, end]
    const box = boxAround(side)
    const count = Math.min(12, Math.ceil(Math.min(width(box), height(box)) / 8) || 1)
    return Array.from({ length: count }, (_, part) =>
      grow(boxAround([along(side, part / count), along(side, (part + 1) / count)]), 0.5),
    )
  })
}
