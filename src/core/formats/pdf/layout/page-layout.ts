import type { Annotation } from '../annotations.ts'
import type { Shape } from '../content/path.ts'
import {
  encloses,
  grow,
  overlapsX,
  overlapsY,
  holds,
  middleX,
  middleY,
  transformBox,
  union,
  type Box,
} from '../geometry.ts'
import type { Glyph } from '../glyph.ts'
import { sum } from '../statistics.ts'
import { findBlocks, type Block } from './blocks.ts'
import { findDecorations, shapesOf } from './decorations.ts'
import { crossingLines, findDirections } from './directions.ts'
import { figuresInTables } from './figures.ts'
import { boxOf, frameBlocks } from './frames.ts'
import { noteCompounds, type Compounds } from './hyphenation.ts'
import { toParagraph, type Paragraph } from './paragraph.ts'
import { readingOrder } from './reading-order.ts'
import { roomBeside, textArea } from './room.ts'
import { hasProse } from './word-kind.ts'
import { cutAroundObstacles } from './wrap-around.ts'

/** All that is on a page, in the page's coordinates. */
export interface PageContent {
  readonly box: Box
  readonly glyphs: readonly Glyph[]
  readonly shapes: readonly Shape[]
  readonly annotations: readonly Annotation[]
}

/** In reading order, the main direction of the page's text first. */
export function findParagraphs(page: PageContent, compounds: Compounds): Paragraph[] {
  const letterWidths = letterWidthsOf(page.glyphs)
  const directions = findDirections(page.glyphs, page.shapes)
  return directions.flatMap((direction) => {
    const { angle, space, lines } = direction
    if (!lines.some(hasProse)) return []
    noteCompounds(compounds, lines)
    const decorations = findDecorations(lines, direction.shapes)
    const decorative = new Set(lines.flatMap((line) => shapesOf(line, decorations)))
    const shapes = direction.shapes.filter((shape) => !decorative.has(shape))
    const annotations = page.annotations.map((annotation) => ({
      ...annotation,
      boxes: annotation.boxes.map((box) => transformBox(box, space)),
    }))
    // Text at right angles is in the way. A slanting watermark is not.
    const crossing = crossingLines(direction, directions, true)
    const slanting = crossingLines(direction, directions, false)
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
    const figures = figuresInTables(all)
    const isText = (block: Block): boolean => block.some(hasProse) || figures.has(block)
    const prose = ordered.map((item) => item.lines).filter(isText)
    const blocks = prose.flatMap((block) => cutAroundObstacles(block, obstacles))
    const kept = all.filter((block) => !isText(block))
    const frames = frameBlocks(blocks, {
      page: pageBox,
      area,
      drawings,
      blocks: [...blocks, ...kept],
    })
    const firstLines = new Set(prose.map(([first]) => first))
    return blocks.map((block, index) => {
      const setting = {
        space,
        decorations,
        compounds,
        annotations: annotations.filter((annotation) => liesOn(annotation, block)),
      }
      const paragraph = toParagraph(block, frames[index]!, setting)
      const letterWidth = letterWidths.get(paragraph.style.face.family) ?? Infinity
      const isWatermark =
        paragraph.style.size > 24 &&
        slanting.some((box) => holds(boxOf(block), middleX(box), middleY(box)))
      return { ...paragraph, angle, letterWidth, isWatermark, isSequel: !firstLines.has(block[0]) }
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

/** A link that covers more than words, such as a button or a row of the contents, stays put. */
function liesOn({ onWords, boxes }: Annotation, block: Block): boolean {
  const text = union(block)
  const reach = grow(text, 0.7 * block[0]!.size)
  const own = boxes.filter((box) => overlapsX(box, text) && overlapsY(grow(box, -2), text))
  return onWords && own.length > 0 && own.every((box) => encloses(reach, box))
}
