import type { Paint } from '../content/graphics-state.ts'
import type { Shape } from '../content/path.ts'
import { encloses, grow, height, middleX, middleY, width } from '../geometry.ts'
import type { Line } from './lines.ts'
import { isSign } from './word-kind.ts'
import type { Letter } from './letters.ts'

/** What is drawn on a letter, and must follow it. A bar is a fraction's or a root's. */
export interface Decoration {
  underline?: boolean
  strike?: boolean
  highlight?: Paint
  bar?: Shape
  readonly shapes: Shape[]
}

/** Finds the rules and boxes that begin and end with letters of one line. */
export function findDecorations(
  lines: readonly Line[],
  shapes: readonly Shape[],
): Map<Letter, Decoration> {
  const decorations = new Map<Letter, Decoration>()
  const candidates = shapes.filter(
    ({ id, kind, box, opaque }) =>
      id !== undefined && (kind === 'rule' ? width(box) > height(box) : opaque),
  )
  for (const line of lines) {
    const { size, baseline } = line
    const reach = grow(line, 0.35 * size, 0.45 * size)
    for (const shape of candidates.filter(({ box }) => encloses(reach, box))) {
      const { box } = shape
      const letters = line.words
        .flatMap((word) => word.letters)
        .filter((letter) => box.left < middleX(letter) && middleX(letter) < box.right)
      const [first, last] = [letters[0], letters.at(-1)]
      if (
        !first?.glyph.drawn ||
        first.left - box.left > 0.6 * size ||
        box.right - last!.right > 0.6 * size
      )
        continue

      const drop = (middleY(box) - baseline) / size
      let kind: Omit<Decoration, 'shapes'> | undefined
      if (shape.kind === 'area')
        kind = height(box) > 0.8 * size ? { highlight: shape.paint } : undefined
      else if (drop > -0.05 && drop < 0.3) kind = { underline: true }
      else if (drop < 0 && letters.some((letter) => isSign(letter) || letter.size < 0.8 * size))
        kind = { bar: shape }
      else if (drop < -0.15 && drop > -0.45) kind = { strike: true }
      if (!kind) continue
      for (const letter of letters) {
        const before = decorations.get(letter)
        decorations.set(letter, { ...before, ...kind, shapes: [...(before?.shapes ?? []), shape] })
      }
    }
  }
  return decorations
}

/** The shapes that are part of a line's text. */
export function shapesOf(line: Line, decorations: ReadonlyMap<Letter, Decoration>): Shape[] {
  const shapes = new Set<Shape>()
  for (const { letters } of line.words) {
    for (const letter of letters) {
      if (letter.shape) shapes.add(letter.shape)
      decorations.get(letter)?.shapes.forEach((shape) => shapes.add(shape))
    }
  }
  return [...shapes]
}
