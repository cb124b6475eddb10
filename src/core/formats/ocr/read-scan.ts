import type { Shape } from '../pdf/content/path.ts'
import { compose, invert, readingSpace, transformBox } from '../pdf/geometry.ts'
import { angleOf, type Glyph } from '../pdf/glyph.ts'
import type { Pdfium } from '../pdf/pdfium.ts'
import { renderPage, type Raster } from '../pdf/raster.ts'
import { sum } from '../pdf/statistics.ts'
import type { RecognisedLine } from './hocr.ts'
import { inkOf, luminance, printOf, type Plane } from './ink.ts'
import { findPhrases, sureLetters } from './phrases.ts'
import { scannedGlyphs } from './scanned-glyphs.ts'
import { scannedShapes } from './scanned-shapes.ts'
import type { Tesseract } from './tesseract.ts'
import { linesOfLayer } from './text-layer.ts'

/** A page of a document that PDFium has open. */
export interface OpenPage {
  readonly pdfium: Pdfium
  readonly handle: number
  readonly index: number
  readonly tesseract: Tesseract
  readonly signal?: AbortSignal
}

interface Attempt {
  readonly raster: Raster
  readonly light: Plane
  readonly lines: readonly RecognisedLine[]
}

/** About 300 dpi for A4. A larger picture keeps its own pixels, as far as memory allows. */
const scanScale = (area: number): number =>
  Math.min(4, Math.max(4 / 3, Math.sqrt(8e6 / area)), Math.sqrt(24e6 / area))

/** The words and drawings that a page shows. `layer` is its invisible text, which saves the OCR. */
export async function readScan(
  page: OpenPage,
  layer: readonly Glyph[],
): Promise<{ glyphs: Glyph[]; shapes: Shape[] }> {
  const { raster, light, lines } = await bestAttempt(page, layer)
  const glyphs = scannedGlyphs(findPhrases(lines), raster, light)
  const toPixels = invert(raster.toPage)
  const words = glyphs.map((glyph) =>
    transformBox(glyph.scanned!.patch, compose(readingSpace(angleOf(glyph)), toPixels)),
  )
  return { glyphs, shapes: glyphs.length ? scannedShapes(light, words, raster.toPage) : [] }
}

/** Tries the page as it is shown, then untouched, which suits huge letters, then turned each way. */
async function bestAttempt(
  { pdfium, handle, index, tesseract, signal }: OpenPage,
  layer: readonly Glyph[],
): Promise<Attempt> {
  let best: Attempt | undefined
  for (const quarters of [0, 1, 3, 2]) {
    const raster = renderPage(pdfium, handle, index, scanScale, quarters)
    const light = luminance(raster)
    const ink = inkOf(light, 1 / Math.hypot(raster.toPage[0], raster.toPage[1]))
    const ready = linesOfLayer(layer, raster, ink)
    if (ready) return { raster, light, lines: ready }

    for (const pixels of quarters === 0 ? [printOf(ink), raster] : [printOf(ink)]) {
      const lines = await tesseract.recognise(pixels, signal)
      const sure = sureLetters(lines)
      if (!best || sure > sureLetters(best.lines)) best = { raster, light, lines }
      const all = sum(
        lines.flatMap(({ words }) => words),
        ({ text }) => text.replace(/[^a-z]/gi, '').length,
      )
      if (best.lines === lines && sure > 0.55 * all) return best
    }
  }
  return best!
}
