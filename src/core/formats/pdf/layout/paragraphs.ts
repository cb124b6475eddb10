import type { PDFDict } from '@cantoo/pdf-lib'
import type { Annotation } from '../annotations.ts'
import type { Shape } from '../content/path.ts'
import {
  encloses,
  grow,
  overlapsX,
  overlapsY,
  readingSpace,
  transformBox,
  union,
  type Box,
} from '../geometry.ts'
import { angleOf, type Glyph, type Scanned } from '../glyph.ts'
import type { MarkedText, Piece, Style } from '../markup.ts'
import { sum } from '../statistics.ts'
import { findBlocks, type Block } from './blocks.ts'
import { findDecorations } from './decorations.ts'
import { boxOf, frameBlocks, type Frame } from './frames.ts'
import { noteCompounds, type Compounds } from './hyphenation.ts'
import { findLines, toLine, type Line } from './lines.ts'
import { markedText, pieceOf, type TextSetting } from './marked-text.ts'
import { readingOrder } from './reading-order.ts'
import { roomBeside, textArea, visibleShapes } from './room.ts'
import { hasProse, isTypewritten } from './word-kind.ts'
import { findWords, toWord } from './words.ts'

/** All that is on a page, in the page's coordinates. */
export interface PageContent {
  readonly box: Box
  readonly glyphs: readonly Glyph[]
  readonly shapes: readonly Shape[]
  readonly annotations: readonly Annotation[]
}

/** A paragraph to translate: all that is kept of a page between reading and writing. */
export interface Paragraph extends MarkedText {
  readonly angle: number
  readonly frame: Frame
  readonly style: Style
  readonly lines: number
  /** Its last line reaches the right edge, so it may go on elsewhere. */
  readonly endsFull: boolean
  /** The mean width in ems of the page's small letters in its typeface, which may be a narrow one. */
  readonly letterWidth: number
  readonly hasLabel: boolean
  readonly label?: { readonly piece: Piece; readonly left: number }
  readonly hasLeader: boolean
  /** What goes when it is replaced. */
  readonly glyphIds: Uint32Array
  readonly pathIds: readonly number[]
  readonly scanned: readonly Scanned[]
  readonly annotations: readonly PDFDict[]
}

/** In reading order, the main direction of the page's text first. */
export function findParagraphs(page: PageContent, compounds: Compounds): Paragraph[] {
  const byAngle = new Map<number, Glyph[]>()
  for (const glyph of page.glyphs) {
    const angle = angleOf(glyph)
    if (!byAngle.get(angle)?.push(glyph)) byAngle.set(angle, [glyph])
  }
  const letterWidths = letterWidthsOf(page.glyphs)
  const directions = [...byAngle]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([angle, glyphs]) => {
      const space = readingSpace(angle)
      const shapes = visibleShapes(page.shapes).map((shape) => ({
        ...shape,
        box: transformBox(shape.box, space),
      }))
      return {
        angle,
        space,
        shapes,
        lines: withoutFalseCode(findLines(findWords(glyphs, space), shapes)),
      }
    })

  return directions.flatMap((direction) => {
    const { angle, space, lines } = direction
    if (!lines.some(hasProse)) return []
    noteCompounds(compounds, lines)
    const decorations = findDecorations(lines, direction.shapes)
    const decorative = new Set([...decorations.values()].flatMap(({ shapes }) => shapes))
    const shapes = direction.shapes.filter((shape) => !decorative.has(shape))
    const annotations = page.annotations.map((annotation) => ({
      ...annotation,
      boxes: annotation.boxes.map((box) => transformBox(box, space)),
    }))
    // Text at right angles is in the way. A slanting watermark is not.
    const crossing = directions
      .filter((other) => other !== direction && Math.round(other.angle - angle) % 90 === 0)
      .flatMap((other) =>
        other.lines.map((line) => transformBox(transformBox(line, other.space), space)),
      )
    const fields = annotations.flatMap(({ onWords, boxes }) => (onWords ? [] : boxes))
    const drawings = [...shapes.map(({ box }) => box), ...crossing, ...fields]

    const pageBox = transformBox(page.box, space)
    const area = textArea(
      pageBox,
      lines.map((line) => boxOf([line])),
    )
    const obstacles = [...drawings, ...lines]
    const all = findBlocks(lines, shapes, (line) => roomBeside(line, obstacles, area))
    const ordered = readingOrder(all.map((block) => ({ lines: block, box: boxOf(block) })))
    const blocks = ordered.map((item) => item.lines).filter((block) => block.some(hasProse))
    const frames = frameBlocks(blocks, { page: pageBox, area, drawings, blocks: all })
    return blocks.map((block, index) => {
      const setting = {
        space,
        decorations,
        compounds,
        annotations: annotations.filter((annotation) => liesOn(annotation, block)),
      }
      return toParagraph(block, angle, frames[index]!, setting, letterWidths)
    })
  })
}

/** By family, for those with enough upright text to tell. */
function letterWidthsOf(glyphs: readonly Glyph[]): Map<string, number> {
  const small = glyphs.filter(
    ({ text, face }) => /^[a-z]+$/.test(text) && !face.bold && !face.italic,
  )
  const widths = new Map<string, number>()
  for (const family of ['serif', 'sans']) {
    const own = small.filter(({ face }) => face.family === family)
    const letters = sum(own, ({ text }) => text.length)
    if (letters > 60) widths.set(family, sum(own, ({ advance }) => advance) / letters)
  }
  return widths
}

function withoutFalseCode(lines: Line[]): Line[] {
  if (!isTypewritten(lines)) return lines
  return lines.map((line) => {
    const words = line.words.map(({ letters, order }) =>
      toWord(
        letters.map((letter) => ({
          ...letter,
          glyph: { ...letter.glyph, face: { ...letter.glyph.face, family: 'sans' } },
        })),
        order,
      ),
    )
    return { ...line, ...toLine(words, line.label) }
  })
}

/** A link that covers more than words, such as a button or a row of the contents, stays put. */
function liesOn({ onWords, boxes }: Annotation, block: Block): boolean {
  const text = union(block)
  const reach = grow(text, 0.7 * block[0]!.size)
  const own = boxes.filter((box) => overlapsX(box, text) && overlapsY(grow(box, -2), text))
  return onWords && own.length > 0 && own.every((box) => encloses(reach, box))
}

function toParagraph(
  block: Block,
  angle: number,
  frame: Frame,
  setting: TextSetting,
  letterWidths: ReadonlyMap<string, number>,
): Paragraph {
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
    angle,
    frame,
    lines: block.length,
    endsFull: frame.measure.right - last.right < 0.2 * (frame.measure.right - frame.measure.left),
    letterWidth: letterWidths.get(marked.style.face.family) ?? Infinity,
    hasLabel: !!first.label,
    label: label && { piece: pieceOf(label.letters, first.baseline, setting), left: label.left },
    hasLeader: !!last.leader,
    glyphIds: Uint32Array.from(glyphs.flatMap(({ drawn }) => drawn?.id ?? [])),
    pathIds: [
      ...new Set(own.flatMap((letter) => setting.decorations.get(letter)?.shapes ?? [])),
    ].map(({ id }) => id!),
    scanned: glyphs.flatMap(({ scanned }) => scanned ?? []),
    annotations: setting.annotations
      .filter(({ target }) => kept.has(target))
      .map(({ dict }) => dict),
  }
}
