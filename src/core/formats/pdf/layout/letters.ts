import type { Shape } from '../content/path.ts'
import { compose, type Box, type Matrix } from '../geometry.ts'
import type { Glyph } from '../glyph.ts'

/** Something that sits on a baseline, in reading space. */
export interface Run extends Box {
  readonly baseline: number
  readonly size: number
}

export interface Letter extends Run {
  readonly text: string
  readonly glyph: Glyph
  /** Glyphs that go when it goes: its accent, or copies of it that make a shadow or a bold face. */
  readonly companions: Glyph[]
  /** The rule that stands for it, if it has no glyph of its own. */
  readonly shape?: Shape
}

export function lettersOf(glyphs: readonly Glyph[], space: Matrix): Letter[] {
  return withoutEchoes(glyphs.map((glyph) => toLetter(glyph, space)))
}

function toLetter(glyph: Glyph, space: Matrix): Letter {
  const [stretch, , , height, left, origin] = compose(glyph.matrix, space)
  const size = Math.abs(height)
  // TeX's sums, roots and big brackets hang from their origin, centred a quarter em above the line.
  const hangs = glyph.face.family === 'math' && glyph.descent > 0.55 && glyph.ascent < 0.3
  const baseline = origin + (hangs ? size * (0.25 + (glyph.descent - glyph.ascent) / 2) : 0)
  const top = origin - size * (hangs ? glyph.ascent : Math.min(1.5, Math.max(0.7, glyph.ascent)))
  const bottom = origin + size * Math.min(3, Math.max(0.2, glyph.descent))
  const right = left + glyph.advance * stretch
  return { text: glyph.text, glyph, companions: [], left, right, top, bottom, baseline, size }
}

/** Of glyphs drawn on top of each other, the last is the one that shows. */
function withoutEchoes(letters: readonly Letter[]): Letter[] {
  const cells = new Map<number, Letter[]>()
  const cellOf = ({ text }: Letter, x: number): number =>
    Math.floor(x / 8) * 256 + (text.charCodeAt(0) & 255)
  const kept = letters.toReversed().filter((letter) => {
    if (letter.text === ' ') return true
    const reach = Math.min(0.12 * letter.size, 0.45 * (letter.right - letter.left))

    const isNear = (other: Letter): boolean =>
      other.text === letter.text &&
      Math.abs(other.left - letter.left) < reach &&
      Math.abs(other.baseline - letter.baseline) < reach
    const shown =
      cells.get(cellOf(letter, letter.left - reach))?.find(isNear) ??
      cells.get(cellOf(letter, letter.left + reach))?.find(isNear)
    if (shown) shown.companions.push(letter.glyph)
    else if (!cells.get(cellOf(letter, letter.left))?.push(letter))
      cells.set(cellOf(letter, letter.left), [letter])
    return !shown
  })
  return kept.reverse()
}
