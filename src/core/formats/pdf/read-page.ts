import { readScan, type OpenPage } from '../ocr/read-scan.ts'
import { annotationsOf } from './annotations.ts'
import { learnFonts } from './content/font-book.ts'
import type { Drawing } from './content/drawing.ts'
import { interpret } from './content/interpreter.ts'
import { placeGlyphs, type PlacedGlyph } from './content/place-glyphs.ts'
import { apply, area, grow, height, holds, readingSpace, width } from './geometry.ts'
import { angleOf, centreOf, type Glyph } from './glyph.ts'
import type { PageContent } from './layout/page-layout.ts'
import { damagedPdf } from './pdfium.ts'
import type { Source } from './source.ts'
import { sum } from './statistics.ts'

/** What a page shows: from its own text where it has some, and from its pixels where it has none. */
export async function readPage(source: Source, open: OpenPage): Promise<PageContent> {
  const page = source.pages[open.index]!
  let drawing: Drawing
  try {
    drawing = interpret(page, source.hiddenLayers)
    await learnFonts(source.fonts, drawing.shows, open.pdfium)
  } catch (error) {
    throw damagedPdf(error)
  }
  const placed = placeGlyphs(drawing, source.fonts)
  const having = (...statuses: PlacedGlyph['status'][]): Glyph[] =>
    placed.filter(({ status }) => statuses.includes(status)).map(({ glyph }) => glyph)
  const { box, shapes } = drawing
  const annotations = annotationsOf(page)

  const shown = having('plain', 'garbled')
  const isGarbled = isGibberish(shown)
  if (!isGarbled && !isScan(drawing, shown)) return { box, glyphs: shown, shapes, annotations }

  const scan = await readScan(open, having('unseen'))
  const stamps = isGarbled ? [] : shown
  const centres = stamps.map(centreOf)
  const isStamp = (word: Glyph): boolean => {
    const space = readingSpace(angleOf(word))
    return centres.some((centre) => holds(word.scanned!.patch, ...apply(space, ...centre)))
  }
  return {
    box,
    glyphs: [...stamps, ...scan.glyphs.filter((word) => !isStamp(word))],
    shapes: scan.shapes,
    annotations,
  }
}

/** Fonts with no map to Unicode, or a false one, give signs where the page shows words. */
function isGibberish(glyphs: readonly Glyph[]): boolean {
  const text = glyphs
    .map((glyph) => (glyph.face.family === 'math' ? '' : glyph.text))
    .join('')
    .replaceAll(' ', '')
  const share = (pattern: RegExp): number => (text.match(pattern)?.length ?? 0) / text.length
  if (share(/[\ufffd\p{Co}]/gu) > 0.3) return true
  // Subsets that number their glyphs from 33 start with these, for the commonest letters.
  return text.length > 30 && share(/[!"#&'*+]/g) > 0.15 && share(/[aeiou]/gi) < 0.05
}

/** A picture, or letters drawn as outlines, with no more text than a scanner's stamp in the margin. */
function isScan({ box, shapes }: Drawing, shown: readonly Glyph[]): boolean {
  const pictured = sum(shapes, (shape) => (shape.kind === 'picture' ? area(shape.box) : 0))
  const letters = shown.filter(({ text }) => /\p{L}/u.test(text))
  const outlines = shapes.filter(({ kind, opaque }) => kind === 'area' && !opaque)
  if (letters.length === 0) return pictured > 0 || outlines.length > 5
  const body = grow(box, -0.06 * width(box), -0.09 * height(box))
  const isUpright = (glyph: Glyph): boolean => angleOf(glyph) % 90 === 0
  return (
    pictured > 0.5 * area(box) &&
    !letters.some((glyph) => isUpright(glyph) && holds(body, ...centreOf(glyph)))
  )
}
