import { compose, invert, readingSpace, transformBox, apply } from '../pdf/geometry.ts'
import { angleOf, type Glyph } from '../pdf/glyph.ts'
import { findLines } from '../pdf/layout/lines.ts'
import { findWords } from '../pdf/layout/words.ts'
import type { Raster } from '../pdf/raster.ts'
import { commonest, sum } from '../pdf/statistics.ts'
import type { RecognisedLine } from './hocr.ts'
import type { Plane } from './ink.ts'
import { inkedPart } from './lettering.ts'

/**
 * The lines of the invisible text that a scanner's own OCR left over the picture. Undefined if it
 * is of no use: not words, not upright, or not where the ink is.
 */
export function linesOfLayer(
  layer: readonly Glyph[],
  raster: Raster,
  ink: Plane,
): RecognisedLine[] | undefined {
  if (layer.length === 0) return undefined
  const space = readingSpace(angleOf(commonest(layer, angleOf)))
  const toPixels = compose(space, invert(raster.toPage))
  const slope = toPixels[1] / toPixels[0]
  if (toPixels[0] <= 0 || Math.abs(slope) > 0.1) return undefined

  const found = findWords(layer, space, [])
  const lines = findLines(found, []).map((line) => {
    const [x, y] = apply(toPixels, line.left, line.baseline)
    const words = [...(line.label ? [line.label] : []), ...line.words].flatMap((word) => {
      const letters = { ...word, top: word.baseline - 0.7 * word.size, bottom: word.baseline }
      const box = inkedPart(transformBox(letters, toPixels), ink)
      return box ? { text: word.text, box, confidence: word.text.includes('\ufffd') ? 0 : 1 } : []
    })
    return { words, slope, intercept: y - slope * x }
  })
  const isWord = (text: string): boolean => /^\W*([\p{L}'’-]+|[\d.,:/-]+)\W*$/u.test(text)
  const sound = sum(lines, ({ words }) => words.filter(({ text }) => isWord(text)).length)
  return sound > 0.8 * found.length ? lines.filter(({ words }) => words.length > 0) : undefined
}
