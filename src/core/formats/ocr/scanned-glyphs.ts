import type { Paint } from '../pdf/content/graphics-state.ts'
import {
  apply,
  compose,
  grow,
  readingSpace,
  transformBox,
  union,
  width,
  type Box,
  type Matrix,
} from '../pdf/geometry.ts'
import { angleOf, type Glyph } from '../pdf/glyph.ts'
import type { Raster } from '../pdf/raster.ts'
import { median } from '../pdf/statistics.ts'
import type { Plane } from './ink.ts'
import { letteringIn, type Colour } from './lettering.ts'
import type { Phrase } from './phrases.ts'

/** Tesseract gives over 0.9 for nearly every word of clean print. */
const doubtfulBelow = 0.7

/** Each word as a glyph of the page, with the size, weight, colour and slant of line that it has. */
export function scannedGlyphs(phrases: readonly Phrase[], raster: Raster, light: Plane): Glyph[] {
  const { toPage } = raster
  const slopes = phrases.flatMap(({ words, slope }) =>
    words.length > 2 ? words.map(() => slope) : [],
  )
  const skew = Math.abs(median(slopes)) > 0.003 ? median(slopes) : 0
  const angle = angleOf({ matrix: compose([1, skew, 0, 1, 0, 0], toPage) })
  const space = readingSpace(angle)
  const toReading = compose(toPage, space)
  const pointsPerPixel = Math.hypot(toPage[0], toPage[1])

  const looks = phrases.map(({ words }) => words.map(({ box }) => letteringIn(box, raster, light)))
  const weights = looks.map((line, index) => line.map(({ stem }) => stem / phrases[index]!.size))
  const boldAbove = Math.min(0.135, Math.max(0.105, 1.3 * median(weights.flat())))
  const contrast = median(looks.flat().map(({ stem, hairline }) => hairline / stem))
  const family = contrast < 0.75 ? 'serif' : 'sans'
  const inks: Colour[] = []

  return phrases.flatMap((phrase, index) => {
    const { words, slope, intercept } = phrase
    const size = phrase.size * pointsPerPixel
    const middle = (words[0]!.box.left + words.at(-1)!.box.right) / 2
    const [, baseline] = apply(toReading, middle, intercept + slope * middle)
    const boxes = words.map(({ box }) => transformBox(box, toReading))
    const isBold = median(weights[index]!) > boldAbove
    return words.map(({ text, confidence }, at): Glyph => {
      const box = boxes[at]!
      const look = looks[index]![at]!
      // Short words give poor measures, so they follow their line.
      const own = weights[index]![at]! / boldAbove
      const bold = text.length > 3 && Math.abs(own - 1) > 0.12 ? own > 1 : isBold
      const place: Matrix = [size, 0, 0, -size, box.left, baseline]
      return {
        text,
        matrix: compose(place, space),
        advance: width(box) / size,
        tracking: 0,
        ascent: 0,
        descent: 0,
        face: { family, bold, italic: false },
        paint: paintOf(usualInk(inks, look.ink)),
        scanned: {
          patch: patchOf(text, box, boxes[at + 1], baseline, size),
          paper: paintOf(look.paper),
          doubtful: confidence < doubtfulBelow && /[\p{L}\d]/u.test(text),
        },
      }
    })
  })
}

/** Tesseract's boxes may miss a full stop or the tail of a letter, so the space after goes too. */
function patchOf(
  text: string,
  box: Box,
  next: Box | undefined,
  baseline: number,
  size: number,
): Box {
  const right = next && next.left - box.right < size ? next.left : box.right
  const line = {
    left: box.left,
    right,
    top: baseline - 0.74 * size,
    bottom: baseline + (/[gjpqy,;()]/.test(text) ? 0.2 * size : 0),
  }
  const own = {
    ...box,
    top: Math.max(box.top, baseline - size),
    bottom: Math.min(box.bottom, baseline + 0.3 * size),
  }
  return grow(union([own, line]), 0.1 * size, 0.08 * size)
}

/** Thin strokes scan paler than thick ones. That must not make each word a style of its own. */
function usualInk(inks: Colour[], ink: Colour): Colour {
  const isNear = (other: Colour): boolean => {
    const differences = ink.map((value, channel) => value - other[channel]!)
    const [least, most] = [Math.min(...differences), Math.max(...differences)]
    return most - least < 45 && Math.max(-least, most) < 70
  }
  return inks.find(isNear) ?? inks[inks.push(ink) - 1]!
}

function paintOf(colour: Colour): Paint {
  return { components: colour.map((value) => value / 255), alpha: 1 }
}
