import {
  compose,
  grow,
  height,
  invert,
  middleX,
  readingSpace,
  transformBox,
  type Box,
} from '../pdf/geometry.ts'
import { angleOf, type Glyph } from '../pdf/glyph.ts'
import { findLines } from '../pdf/layout/lines.ts'
import { findWords } from '../pdf/layout/words.ts'
import type { Raster } from '../pdf/raster.ts'
import { commonest, median } from '../pdf/statistics.ts'
import type { RecognisedLine } from './hocr.ts'
import type { Plane } from './ink.ts'
import { pixelsOf } from './lettering.ts'

const wordOrNumber = /^\W*([\p{L}'’-]+|[\d.,:/-]+)\W*$/u
const descender = /[gjpqyQ,;()[\]/@]/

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
  if (toPixels[0] <= 0 || Math.abs(toPixels[1] / toPixels[0]) > 0.1) return undefined

  const found = findWords(layer, space, [])
  let sound = 0
  const lines = findLines(found, []).map((line) => {
    const own = [...(line.label ? [line.label] : []), ...line.words]
    const rough = own.map((word) =>
      transformBox(
        { ...word, top: word.baseline - 0.7 * word.size, bottom: word.baseline },
        toPixels,
      ),
    )
    const words = own.map(({ text }, index) => {
      const box = fitToInk(rough[index]!, ink, rough[index - 1], rough[index + 1])
      if (box && wordOrNumber.test(text)) sound++
      return { text, box: box ?? rough[index]!, confidence: text.includes('\ufffd') ? 0 : 1 }
    })
    // A layer's own baselines may be off by a good part of a letter, and level on a crooked page.
    const level = words.filter(({ text }) => /\w/.test(text) && !descender.test(text))
    const feet = level.length ? level.map(({ box }) => box) : rough
    const half = feet.length >> 1
    const slopes = feet.slice(0, half).map((a, i) => {
      const b = feet[i + half]!
      return (b.bottom - a.bottom) / (middleX(b) - middleX(a))
    })
    const slope = half > 1 ? median(slopes) : toPixels[1] / toPixels[0]
    return { words, slope, intercept: median(feet.map((box) => box.bottom - slope * middleX(box))) }
  })
  return sound > 0.8 * found.length ? lines : undefined
}

/** Undefined if there is no ink across the middle of the box. It stops short of its neighbours. */
function fitToInk(box: Box, ink: Plane, before?: Box, after?: Box): Box | undefined {
  const reach = pixelsOf(grow(box, 1.5 * height(box), 0.6 * height(box)), ink)
  const hasInk = (part: Box): boolean => {
    for (let row = part.top * ink.width; row < part.bottom * ink.width; row += ink.width) {
      if (ink.values.subarray(row + part.left, row + part.right).some((value) => value > 110))
        return true
    }
    return false
  }
  let { left, right } = pixelsOf(box, ink)
  const middle = Math.round(0.35 * box.top + 0.65 * box.bottom)
  let [top, bottom] = [middle, middle + 1]
  if (!hasInk({ left, top, right, bottom })) return undefined

  const gap = Math.ceil((after ? 0.2 : 0.5) * height(box))
  const band = { top: middle - gap, bottom: middle + 2 * gap }
  while (!before && left > reach.left && hasInk({ ...band, left: left - gap, right: left })) left--
  const limit = Math.min(reach.right, (after?.left ?? Infinity) - gap)
  while (right < limit && hasInk({ ...band, left: right, right: right + gap })) right++
  while (top > reach.top && hasInk({ left, right, top: top - 1, bottom: top })) top--
  while (bottom < reach.bottom && hasInk({ left, right, top: bottom, bottom: bottom + 1 })) bottom++
  return { left, top, right, bottom }
}
