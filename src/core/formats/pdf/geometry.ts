/** A PDF matrix: `x' = a·x + c·y + e`, `y' = b·x + d·y + f`. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number]

export type Point = readonly [x: number, y: number]

/** `top` is the lesser y, which is the upper edge in the reading space where layout is done. */
export interface Box {
  readonly left: number
  readonly top: number
  readonly right: number
  readonly bottom: number
}

export const identity: Matrix = [1, 0, 0, 1, 0, 0]

/** First `m`, then `n`. */
export function compose(m: Matrix, n: Matrix): Matrix {
  // prettier-ignore
  return [
    m[0] * n[0] + m[1] * n[2], m[0] * n[1] + m[1] * n[3],
    m[2] * n[0] + m[3] * n[2], m[2] * n[1] + m[3] * n[3],
    m[4] * n[0] + m[5] * n[2] + n[4], m[4] * n[1] + m[5] * n[3] + n[5],
  ]
}

export function invert([a, b, c, d, e, f]: Matrix): Matrix {
  const k = 1 / (a * d - b * c)
  return [d * k, -b * k, -c * k, a * k, (c * f - d * e) * k, (b * e - a * f) * k]
}

export function apply(m: Matrix, x: number, y: number): Point {
  return [m[0] * x + m[2] * y + m[4], m[1] * x + m[3] * y + m[5]]
}

export function translation(x: number, y: number): Matrix {
  return [1, 0, 0, 1, x, y]
}

/**
 * From the page to the space in which text at this angle runs to the right and its lines go down.
 * It is a reflection, so the same matrix leads back.
 */
export function readingSpace(degrees: number): Matrix {
  const radians = (degrees * Math.PI) / 180
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)]
  return [cos, sin, sin, -cos, 0, 0]
}

export function boxAround(points: readonly Point[]): Box {
  return union(points.map((at) => ({ left: at[0], top: at[1], right: at[0], bottom: at[1] })))
}

export function transformBox({ left, top, right, bottom }: Box, m: Matrix): Box {
  return boxAround([
    apply(m, left, top),
    apply(m, right, top),
    apply(m, left, bottom),
    apply(m, right, bottom),
  ])
}

export function union(boxes: Iterable<Box>): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  for (const box of boxes) {
    left = Math.min(left, box.left)
    top = Math.min(top, box.top)
    right = Math.max(right, box.right)
    bottom = Math.max(bottom, box.bottom)
  }
  return { left, top, right, bottom }
}

export function intersection(a: Box, b: Box): Box {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  }
}

export function grow({ left, top, right, bottom }: Box, x: number, y = x): Box {
  return { left: left - x, top: top - y, right: right + x, bottom: bottom + y }
}

export const width = (box: Box): number => box.right - box.left
export const height = (box: Box): number => box.bottom - box.top
export const area = (box: Box): number => Math.max(0, width(box)) * Math.max(0, height(box))
export const middleX = (box: Box): number => (box.left + box.right) / 2
export const middleY = (box: Box): number => (box.top + box.bottom) / 2

export const overlapsX = (a: Box, b: Box): boolean => a.left < b.right && b.left < a.right
export const overlapsY = (a: Box, b: Box): boolean => a.top < b.bottom && b.top < a.bottom

/** Negative if they overlap in height. */
export const gapY = (a: Box, b: Box): number => Math.max(a.top - b.bottom, b.top - a.bottom)

export function holds(box: Box, x: number, y: number): boolean {
  return box.left <= x && x <= box.right && box.top <= y && y <= box.bottom
}

export function encloses(outer: Box, inner: Box): boolean {
  return holds(outer, inner.left, inner.top) && holds(outer, inner.right, inner.bottom)
}
