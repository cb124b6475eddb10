import type { Matrix } from './geometry.ts'
import type { Pdfium } from './pdfium.ts'

/** RGBA, row by row from the top. */
export interface Pixels {
  readonly width: number
  readonly height: number
  readonly data: Uint8Array
}

export interface Raster extends Pixels {
  readonly toPage: Matrix
}

const bgra = 4
const reverseByteOrder = 0x10
const white = 0xffffffff

/**
 * A page as a viewer shows it, without annotations, turned clockwise by some quarters.
 * `scale` gives the pixels a point for a page of the given area.
 */
export function renderPage(
  pdfium: Pdfium,
  document: number,
  index: number,
  scale: (area: number) => number,
  quarters = 0,
): Raster {
  const { api } = pdfium
  return pdfium.withPage(document, index, (page) => {
    const sides = [api.FPDF_GetPageWidthF(page), api.FPDF_GetPageHeightF(page)]
    const factor = scale(sides[0]! * sides[1]!)
    if (quarters % 2) sides.reverse()
    const [width = 1, height = 1] = sides.map((side) => Math.max(1, Math.round(side * factor)))
    const onPage = (x: number, y: number): number[] =>
      pdfium.doubles(2, (pageX, pageY) =>
        api.FPDF_DeviceToPage(page, 0, 0, width, height, quarters, x, y, pageX, pageY),
      )
    const [e = 0, f = 0] = onPage(0, 0)
    const [a = 0, b = 0] = onPage(width, 0)
    const [c = 0, d = 0] = onPage(0, height)
    const toPage: Matrix = [
      (a - e) / width,
      (b - f) / width,
      (c - e) / height,
      (d - f) / height,
      e,
      f,
    ]

    const size = width * height * 4
    const data = pdfium.withMemory(size, (pointer) => {
      const bitmap = api.FPDFBitmap_CreateEx(width, height, bgra, pointer, width * 4)
      api.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, white)
      api.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, quarters, reverseByteOrder)
      api.FPDFBitmap_Destroy(bitmap)
      return pdfium.heap.slice(pointer, pointer + size)
    })
    return { width, height, data, toPage }
  })
}
