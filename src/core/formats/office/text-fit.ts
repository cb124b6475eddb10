import { fontWidth } from './fonts.ts'

/** All lengths are in points. */
export interface Run {
  readonly text: string
  readonly size: number
  readonly font: string
  readonly bold: boolean
}

export interface Block {
  /** An empty paragraph has one run, with no text. */
  readonly runs: readonly Run[]
  readonly indent: number
  /** 1 for single spacing. */
  readonly lineSpacing: number
  readonly spaceAround: number
}

/** A shape's text area, or a table cell's. */
export interface Box {
  readonly blocks: readonly Block[]
  readonly width: number
  readonly wraps: boolean
}

/** Boxes side by side. A shape is a single row of one box. */
export interface Row {
  readonly boxes: readonly Box[]
  readonly height: number
}

const scales = [1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6, 0.55, 0.5]
const stretches = Array.from({ length: 16 }, (_, step) => 1 - step / 100)

/**
 * How far translated text must shrink to need no more room than its shape or its original has.
 * The fonts are not at hand, so widths are estimates, corrected by the original: its author saw
 * it fit.
 */
export function fitText(
  original: readonly Row[],
  translated: readonly Row[],
): { scale: number; fits: boolean } {
  const room = sum(original.map((row) => row.height))
  const stretch = stretches.find((by) => height(original, 1, by) <= room * 1.05) ?? 1
  const allowedHeight = Math.max(room, height(original, 1, stretch))
  const allowedWidth = Math.max(1, overhang(original, 1, stretch))
  const fitsAt = (scale: number): boolean =>
    height(translated, scale, stretch * 1.03) <= allowedHeight + 0.01 &&
    overhang(translated, scale, stretch) <= allowedWidth * 1.03
  const scale = scales.find(fitsAt)
  return { scale: scale ?? scales.at(-1)!, fits: scale !== undefined }
}

/** The share of a shape's width and height that its text may use, by the name of its outline. */
export function textShare(outline = ''): number {
  if (/ellipse|circle/i.test(outline)) return Math.SQRT1_2
  return /diamond|decision|triangle/i.test(outline) ? 0.5 : 1
}

/** To the half point below, as a person would choose it. */
export function scaledSize(size: number, scale: number): number {
  return Math.max(1, Math.floor(size * scale * 2) / 2)
}

function height(rows: readonly Row[], scale: number, stretch: number): number {
  const boxHeight = (box: Box): number =>
    sum(box.blocks.map((block) => layOut(block, box, scale, stretch).height))
  return sum(rows.map((row) => Math.max(row.height, ...row.boxes.map(boxHeight))))
}

/** The longest line that cannot wrap, as a share of its box. */
function overhang(rows: readonly Row[], scale: number, stretch: number): number {
  return rows
    .flatMap((row) => row.boxes.filter((box) => !box.wraps))
    .flatMap((box) => box.blocks.map((b) => layOut(b, box, scale, stretch).width / box.width))
    .reduce((a, b) => Math.max(a, b), 0)
}

function layOut(
  block: Block,
  box: Box,
  scale: number,
  stretch: number,
): { width: number; height: number } {
  const room = box.wraps ? box.width - block.indent : Infinity
  let [lines, x, widest, tallest] = [1, 0, 0, 0]
  for (const { text, size, font, bold } of block.runs) {
    const em = size * scale * stretch * fontWidth(font) * (bold ? 1.07 : 1)
    tallest = Math.max(tallest, size * scale)
    for (const word of text.normalize('NFD').match(/\S+|\s/g) ?? []) {
      const width = sum(Array.from(word, letterWidth)) * em
      if (word === '\n' || (x > 0 && x + width > room && word.trim())) [lines, x] = [lines + 1, 0]
      if (word !== '\n') x += width
      widest = Math.max(widest, x)
    }
  }
  return { width: widest, height: lines * tallest * 1.2 * block.lineSpacing + block.spaceAround }
}

/** In ems, roughly as in Arial. */
function letterWidth(letter: string): number {
  if (/\p{M}/u.test(letter)) return 0
  if (letter === '\t') return 2
  if (/[ijl'|]/.test(letter)) return 0.22
  if (/[\sftrI.,:;!()/-]/.test(letter)) return 0.29
  if (/[mwMW%@]/.test(letter)) return 0.83
  return /\p{Lu}/u.test(letter) ? 0.69 : 0.55
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((a, b) => a + b, 0)
}
