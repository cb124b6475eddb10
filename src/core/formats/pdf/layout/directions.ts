import type { Shape } from '../content/path.ts'
import { readingSpace, transformBox, type Box, type Matrix } from '../geometry.ts'
import { angleOf, type Glyph } from '../glyph.ts'
import { findLines, type Line } from './lines.ts'
import { withCodeInMono } from './listings.ts'
import { visibleShapes } from './room.ts'
import { findWords } from './words.ts'

/** The text that runs at one angle. Its lines, and the page's shapes, are in its reading space. */
export interface Direction {
  readonly angle: number
  readonly space: Matrix
  readonly lines: readonly Line[]
  readonly shapes: readonly Shape[]
}

/** In degrees. Text that was rebuilt from a scan wavers by this much. */
const waver = 1

/** The commonest first. */
export function findDirections(
  glyphs: readonly Glyph[],
  pageShapes: readonly Shape[],
): Direction[] {
  const counts = new Map<number, number>()
  for (const angle of glyphs.map(angleOf)) counts.set(angle, (counts.get(angle) ?? 0) + 1)
  const angles = [...counts].sort(([, a], [, b]) => b - a).map(([angle]) => angle)
  const groups = new Map(angles.map((angle): [number, Glyph[]] => [angle, []]))
  for (const glyph of glyphs) {
    const own = angleOf(glyph)
    groups
      .get(glyph.scanned ? own : angles.find((angle) => turnBetween(angle, own) <= waver)!)!
      .push(glyph)
  }

  const visible = visibleShapes(pageShapes)
  // Letters that follow a curve each have an angle of their own, and are left alone.
  const straight = [...groups].filter(
    ([, group]) => group.length > 2 || group[0]?.scanned || group.length === glyphs.length,
  )
  return straight.map(([angle, group]) => {
    const space = readingSpace(angle)
    const shapes = visible.map((shape) => ({ ...shape, box: transformBox(shape.box, space) }))
    return {
      angle,
      space,
      shapes,
      lines: withCodeInMono(findLines(findWords(group, space, shapes), shapes)),
    }
  })
}

/** The boxes of other directions' lines: those at right angles to this one, or those that slant. */
export function crossingLines(own: Direction, all: readonly Direction[], square: boolean): Box[] {
  return all
    .filter(
      (other) => other !== own && (turnBetween(own.angle, other.angle) + 3) % 90 < 6 === square,
    )
    .flatMap((other) =>
      other.lines.map((line) => transformBox(transformBox(line, other.space), own.space)),
    )
}

/** In degrees, from 0 to 180. */
export function turnBetween(a: number, b: number): number {
  return 180 - Math.abs(Math.abs(a - b) - 180)
}
