import type { PDFDict } from '@cantoo/pdf-lib'
import type { Mark } from '../text-unit.ts'
import type { Paint } from './content/graphics-state.ts'
import type { Typeface } from './content/typeface.ts'
import type { Box, Matrix } from './geometry.ts'

export interface Style {
  readonly face: Typeface
  readonly size: number
  readonly paint: Paint
  readonly underline?: boolean
  readonly strike?: boolean
  readonly highlight?: Paint
}

/** Codes of one of the page's own fonts, which follow each other along a line. */
export interface GlyphRun {
  readonly font: PDFDict
  readonly paint: Paint
  /** From the font's units, at a size of 1 and with the origin at the first code. */
  readonly matrix: Matrix
  /** The inside of a TJ array. */
  readonly shown: string
}

/** Glyphs that move as one, in their own fonts. In reading space, from their start on the baseline. */
export interface Piece {
  readonly runs: readonly GlyphRun[]
  readonly letters: number
  readonly bars: readonly { readonly box: Box; readonly paint: Paint }[]
  readonly width: number
  /** How far it reaches above and below the baseline. */
  readonly height: number
  readonly depth: number
  /** The space before it. A line may break between any two pieces. */
  readonly gap: number
}

/** What a mark stands for: a style, an annotation on words, or pieces that are copied. */
export interface Markup {
  readonly style?: Style
  readonly annotation?: PDFDict
  readonly pieces?: readonly Piece[]
}

/** A mark's id is its index in `markup`. */
export interface MarkedText {
  readonly text: string
  readonly marks: readonly Mark[]
  readonly markup: readonly Markup[]
}

export function styleKey({ face, size, paint, underline, strike, highlight }: Style): string {
  const colour = [paint.components.join(), paint.alpha, highlight?.components.join()]
  return [face.family, face.bold, face.italic, size.toFixed(1), ...colour, underline, strike].join(
    '|',
  )
}
