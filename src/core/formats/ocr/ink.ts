import type { Pixels } from '../pdf/raster.ts'

/** One value a pixel, row by row from the top. */
export interface Plane {
  readonly width: number
  readonly height: number
  readonly values: Uint8Array
}

/** Of 255. Paper varies by less than this from one pixel to the next. */
const grain = 22

export function luminance({ width, height, data }: Pixels): Plane {
  const values = new Uint8Array(width * height)
  for (let i = 0; i < values.length; i++) {
    values[i] = (77 * data[4 * i]! + 150 * data[4 * i + 1]! + 29 * data[4 * i + 2]!) >> 8
  }
  return { width, height, values }
}

/**
 * How far each pixel is from the paper behind it. Tesseract knows one threshold for a whole page,
 * so it misses white on blue, grey on grey, text in shadow and most of a ruled table. Here paper is
 * any even stretch wider than a letter, and it lies behind all below it until other paper begins.
 */
export function inkOf({ width, height, values }: Plane, pixelsPerPoint: number): Plane {
  const long = Math.max(36 * pixelsPerPoint, Math.max(width, height) / 24)
  const thickestRule = Math.ceil(2 * pixelsPerPoint)
  const ink = new Uint8Array(values.length)
  const paper = values.slice(0, width)
  const evenRows = new Uint16Array(width)

  for (let row = 0; row < values.length; row += width) {
    let [start, level] = [0, values[row]!]
    for (let x = 1; x <= width; x++) {
      const value = x < width ? values[row + x]! : Infinity
      if (Math.abs(value - level) < grain) {
        level += (value - level) / 16
        continue
      }
      const isEven = x - start >= Math.min(long, width)
      for (let at = start; at < x; at++) {
        const own = values[row + at]!
        const isSame = row > 0 && Math.abs(own - values[row - width + at]!) < grain
        evenRows[at] = isEven ? (isSame ? evenRows[at]! + 1 : 1) : 0
        if (evenRows[at]! > thickestRule) paper[at] = own
        if (isEven) continue
        const behind = paper[at]!
        const contrast = Math.abs(own - behind) / Math.max(behind, 255 - behind)
        ink[row + at] = Math.min(255, Math.max(0, 400 * contrast - 20))
      }
      ;[start, level] = [x, value]
    }
  }
  eraseUprights({ width, height, values: ink }, long)
  return { width, height, values: ink }
}

/** Black on white, for Tesseract. */
export function printOf({ width, height, values }: Plane): Pixels {
  const pixels = Uint32Array.from(values, (ink) => 0xff000000 | (0x010101 * (255 - ink)))
  return { width, height, data: new Uint8Array(pixels.buffer) }
}

function eraseUprights({ width, height, values }: Plane, long: number): void {
  const lengths = new Uint32Array(width)
  for (let y = 0; y <= height; y++) {
    for (let x = 0; x < width; x++) {
      if (y < height && values[y * width + x]! > grain) lengths[x]!++
      else {
        if (lengths[x]! >= long)
          for (let up = 1; up <= lengths[x]!; up++) values[(y - up) * width + x] = 0
        lengths[x] = 0
      }
    }
  }
}
