import { grow, intersection, type Box } from '../pdf/geometry.ts'
import type { Raster } from '../pdf/raster.ts'
import { median } from '../pdf/statistics.ts'
import type { Plane } from './ink.ts'

export type Colour = readonly number[]

/** How a word looks. Colours are RGB from 0 to 255, and thicknesses are in pixels. */
export interface Lettering {
  readonly paper: Colour
  readonly ink: Colour
  readonly stem: number
  /** Of the level strokes, which are much thinner than the stems in a typeface with serifs. */
  readonly hairline: number
}

export function letteringIn(box: Box, raster: Raster, light: Plane): Lettering {
  const { left, top, right, bottom } = pixelsOf(grow(box, 3), raster)
  const at = (x: number, y: number): number => y * raster.width + x
  const border: number[] = []
  for (let x = left; x < right; x++) border.push(at(x, top), at(x, bottom - 1))
  for (let y = top; y < bottom; y++) border.push(at(left, y), at(right - 1, y))
  const level = median(border.map((pixel) => light.values[pixel]!))
  const contrast = (pixel: number): number => Math.abs(light.values[pixel]! - level)

  const inside: number[] = []
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) inside.push(at(x, y))
  const strongest = inside.reduce((most, pixel) => Math.max(most, contrast(pixel)), 1)
  /** The usual amount of ink in a stroke, crossing it by the given step. */
  const thickness = (starts: readonly number[], step: number, steps: number): number => {
    const strokes: number[] = []
    for (const start of starts) {
      let amount = 0
      for (let i = 0; i <= steps; i++) {
        const share = i < steps ? contrast(start + i * step) / strongest : 0
        if (share > 0.25) amount += share
        else if (amount > 0) amount = (strokes.push(amount), 0)
      }
    }
    return median(strokes) || 0
  }
  const colourOf = (pixels: readonly number[]): Colour =>
    [0, 1, 2].map(
      (channel) => median(pixels.map((pixel) => raster.data[4 * pixel + channel]!)) || 0,
    )
  const [across, down] = [right - left, bottom - top]
  return {
    paper: colourOf(border),
    ink: colourOf(inside.filter((pixel) => contrast(pixel) > 0.92 * strongest)),
    stem: thickness(
      inside.filter((_, i) => i % across === 0),
      1,
      across,
    ),
    hairline: thickness(inside.slice(0, across), raster.width, down),
  }
}

/** The whole pixels of a box that are in the picture. */
export function pixelsOf(box: Box, { width, height }: Pick<Plane, 'width' | 'height'>): Box {
  const { left, top, right, bottom } = intersection(box, {
    left: 0,
    top: 0,
    right: width,
    bottom: height,
  })
  return {
    left: Math.floor(left),
    top: Math.floor(top),
    right: Math.ceil(right),
    bottom: Math.ceil(bottom),
  }
}
