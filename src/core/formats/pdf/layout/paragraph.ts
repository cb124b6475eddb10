import type { PDFDict } from '@cantoo/pdf-lib'
import type { Scanned } from '../glyph.ts'
import { toRuns, type IdRuns } from '../id-runs.ts'
import type { MarkedText, Piece, Style } from '../markup.ts'
import type { Block } from './blocks.ts'
import { shapesOf } from './decorations.ts'
import type { Frame } from './frames.ts'
import { markedText, type TextSetting } from './marked-text.ts'
import { pieceOf } from './pieces.ts'

/** A paragraph to translate: all that is kept of a page between reading and writing. */
export interface Paragraph extends MarkedText {
  readonly angle: number
  readonly frame: Frame
  readonly style: Style
  readonly lines: number
  /** It is the rest of the paragraph before it, which flows round something. */
  readonly isSequel: boolean
  /** Its last line reaches the right edge, so it may go on elsewhere. */
  readonly endsFull: boolean
  /** The mean width in ems of the page's small letters in its typeface, which may be a narrow one. */
  readonly letterWidth: number
  /** It slants across other text, which must show through it. */
  readonly isWatermark: boolean
  readonly hasLabel: boolean
  readonly label?: { readonly piece: Piece; readonly left: number }
  readonly hasLeader: boolean
  /** What goes when it is replaced. */
  readonly glyphIds: IdRuns
  readonly pathIds: readonly number[]
  readonly scanned: readonly Scanned[]
  readonly annotations: readonly PDFDict[]
}

export function toParagraph(
  block: Block,
  frame: Frame,
  setting: TextSetting,
): Omit<Paragraph, 'angle' | 'letterWidth' | 'isWatermark' | 'isSequel'> {
  const [first, last] = [block[0]!, block.at(-1)!]
  const label = first.label?.letters[0]!.glyph.drawn ? first.label : undefined
  const own = block.flatMap((line) => line.words).flatMap((word) => word.letters)
  const letters = [
    ...own,
    ...(label?.letters ?? []),
    ...(last.leader ?? []).flatMap((word) => word.letters),
  ]
  const glyphs = letters.flatMap(({ glyph, companions }) => [glyph, ...companions])

  const marked = markedText(block, setting)
  const kept = new Set(
    setting.annotations
      .filter(({ dict }) => marked.markup.some(({ annotation }) => annotation === dict))
      .map(({ target }) => target),
  )
  return {
    ...marked,
    frame,
    lines: block.length,
    endsFull: frame.measure.right - last.right < 0.2 * (frame.measure.right - frame.measure.left),

    hasLabel: !!first.label,
    label: label && { piece: pieceOf(label.letters, first.baseline, setting), left: label.left },
    hasLeader: !!last.leader,
    glyphIds: toRuns(glyphs.flatMap(({ drawn }) => drawn?.id ?? [])),
    pathIds: block.flatMap((line) => shapesOf(line, setting.decorations)).map(({ id }) => id!),
    scanned: glyphs.flatMap(({ scanned }) => scanned ?? []),
    annotations: setting.annotations
      .filter(({ target }) => kept.has(target))
      .map(({ dict }) => dict),
  }
}
