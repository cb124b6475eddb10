import type { PDFDict, PDFRef } from '@cantoo/pdf-lib'
import { decimals } from '../content/operations.ts'
import { compose, grow, transformBox, union, type Box, type Matrix } from '../geometry.ts'
import type { Piece } from '../markup.ts'
import { sum } from '../statistics.ts'
import type { Canvas } from './canvas.ts'
import { chunkWidth, leadWidth, type Fitted } from './fit.ts'
import type { FontFor } from './fonts.ts'
import type { Chunk, Token } from './tokens.ts'

export interface Pen {
  readonly canvas: Canvas
  readonly fontFor: FontFor
  /** The reference to one of the document's own fonts. */
  readonly refOf: (font: PDFDict) => PDFRef
}

/** Neighbouring chunks that look alike, and their place on the line. */
interface Stretch extends Chunk {
  readonly left: number
  readonly right: number
}

/** In ems. A line that would need wider spaces is left ragged. */
const widestExtraSpace = 1.2

/** Draws a paragraph in reading space, and returns where the words of its annotations now are. */
export function drawParagraph(fitted: Fitted, pen: Pen): Map<PDFDict, Box[]> {
  const { paragraph, lines, scale, firstBaseline } = fitted
  const { label, style } = paragraph
  const annotated = new Map<PDFDict, Box[]>()
  if (paragraph.isWatermark) pen.canvas.drawBehind()
  if (label) drawPiece(label.piece, [scale, 0, 0, scale, label.left, firstBaseline], pen)

  for (const index of lines.keys()) {
    const baseline = firstBaseline + fitted.drops[index]!
    const { stretches, extra } = setLine(fitted, index, pen.fontFor)
    const boxes = new Map<PDFDict, Box>()
    for (const stretch of stretches) {
      const box = drawStretch(stretch, baseline, extra, fitted, pen)
      const { annotation } = stretch
      if (annotation) boxes.set(annotation, union([box, boxes.get(annotation) ?? box]))
    }
    for (const [dict, box] of boxes)
      annotated.set(dict, [...(annotated.get(dict) ?? []), grow(box, 0.5, 0)])

    if (paragraph.hasLeader && index === lines.length - 1) {
      const { right } = fitted.measure
      const dot = chunkWidth({ content: '.', style }, fitted.condense, pen.fontFor) * scale
      const count = Math.max(0, Math.floor((right - stretches.at(-1)!.right) / dot) - 1)
      drawStretch(
        { content: '.'.repeat(count), style, left: right - count * dot, right },
        baseline,
        0,
        fitted,
        pen,
      )
    }
  }
  return annotated
}

/** `extra` is what justification adds to each space. */
function setLine(
  fitted: Fitted,
  index: number,
  fontFor: FontFor,
): { stretches: Stretch[]; extra: number } {
  const { lines, measure, scale, condense, paragraph } = fitted
  const { alignment, indent } = paragraph.frame
  const line = lines[index]!
  const widthOf = (chunk: Chunk): number => chunkWidth(chunk, condense, fontFor) * scale
  const leadOf = (token: Token): number =>
    token === line[0] ? 0 : leadWidth(token, condense, fontFor) * scale
  let x = measure.left + (index === 0 ? indent : 0)
  const free = measure.right - x - sum(line, (token) => leadOf(token) + sum(token.chunks, widthOf))
  const perSpace = free / line.slice(1).filter(({ lead }) => typeof lead === 'object').length
  const justifies = alignment === 'justified' && index < lines.length - 1
  const extra =
    justifies && perSpace < widestExtraSpace * paragraph.style.size * scale ? perSpace : 0
  x += { left: 0, justified: 0, centre: free / 2, right: free }[alignment]

  const stretches: Stretch[] = []
  const add = (chunk: Chunk, width: number): void => {
    const last = stretches.at(-1)
    const [left, right] = [x, (x += width)]
    const isAlike =
      last?.style === chunk.style && last.annotation === chunk.annotation && last.right === left
    if (isAlike && typeof last.content === 'string' && typeof chunk.content === 'string') {
      stretches[stretches.length - 1] = { ...last, content: last.content + chunk.content, right }
    } else stretches.push({ ...chunk, left, right })
  }
  for (const token of line) {
    if (typeof token.lead === 'object' && token !== line[0]) add(token.lead, leadOf(token) + extra)
    else x += leadOf(token)
    for (const chunk of token.chunks) add(chunk, widthOf(chunk))
  }
  return { stretches, extra }
}

function drawStretch(
  stretch: Stretch,
  baseline: number,
  extra: number,
  { scale, condense }: Fitted,
  pen: Pen,
): Box {
  const { content, style, left, right } = stretch
  const size = style.size * scale
  const band = (top: number, bottom: number): Box => ({
    left,
    right,
    top: baseline + top * size,
    bottom: baseline + bottom * size,
  })
  const box = band(-0.88, 0.24)
  if (style.highlight) pen.canvas.fill(box, style.highlight)
  // Low enough to clear the dot under ạ.
  if (style.underline) pen.canvas.fill(band(0.2, 0.25), style.paint)
  if (style.strike) pen.canvas.fill(band(-0.3, -0.25), style.paint)

  if (typeof content !== 'string') drawPiece(content, [scale, 0, 0, scale, left, baseline], pen)
  else {
    const font = pen.fontFor(style.face)
    const words = (extra ? content.split(/(?<= )/) : [content]).map(
      (word) => `<${font.encode(word)}>`,
    )
    const shown = words.join(decimals(Math.round((-1e4 * extra) / size / condense) / 10))
    pen.canvas.text(font.ref, size, [condense, 0, 0, -1, left, baseline], shown, style.paint)
  }
  return box
}

function drawPiece({ runs, bars }: Piece, place: Matrix, { canvas, refOf }: Pen): void {
  for (const { box, paint } of bars) canvas.fill(transformBox(box, place), paint)
  for (const { font, matrix, shown, paint } of runs) {
    const placed = compose(matrix, place)
    const size = Math.hypot(placed[2], placed[3])
    const unit = compose([1 / size, 0, 0, 1 / size, 0, 0], placed)
    canvas.text(refOf(font), size, unit, shown, paint)
  }
}
