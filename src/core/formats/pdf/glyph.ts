import type { PDFDict } from '@cantoo/pdf-lib'
import type { Paint } from './content/graphics-state.ts'
import type { Typeface } from './content/typeface.ts'
import { apply, type Box, type Matrix, type Point } from './geometry.ts'

/** A glyph that a page's content draws. */
export interface Drawn {
  /** Its place among the page's glyphs, by which it is erased. Spaces are not counted. */
  readonly id: number | undefined
  readonly font: PDFDict
  readonly code: string
  /** See `Font.em`. */
  readonly em: number
}

/** A word in a picture, which is erased by painting it out. */
export interface Scanned {
  /** In the reading space of the word's angle. */
  readonly patch: Box
  readonly paper: Paint
  readonly doubtful: boolean
}

/** A glyph of a font, or a whole word of a scan. Measures are in ems. */
export interface Glyph {
  readonly text: string
  /** From ems, with the origin on the baseline, to the page. */
  readonly matrix: Matrix
  readonly advance: number
  /** Letter spacing, which is no gap between words. */
  readonly tracking: number
  readonly ascent: number
  readonly descent: number
  readonly face: Typeface
  readonly paint: Paint
  readonly drawn?: Drawn
  readonly scanned?: Scanned
}

export function centreOf({ matrix, advance }: Glyph): Point {
  return apply(matrix, advance / 2, 0.3)
}

/** In degrees, anticlockwise, to a tenth. */
export function angleOf({ matrix }: Pick<Glyph, 'matrix'>): number {
  return ((Math.round((Math.atan2(matrix[1], matrix[0]) * 1800) / Math.PI) + 3600) % 3600) / 10
}
