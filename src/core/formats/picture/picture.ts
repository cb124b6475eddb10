import UPNG from '@cantoo/pdf-lib/upng'
import { encode as encodeJpeg } from 'jpeg-js'
import type { Format } from '../format.ts'
import { pdf } from '../pdf/pdf.ts'
import { Pdfium } from '../pdf/pdfium.ts'
import { renderPage, type Pixels } from '../pdf/raster.ts'
import { pictureAsPage, pointsPerPixel } from './picture-page.ts'

export const png = pictureFormat(
  ({ width, height, data }) =>
    new Uint8Array(UPNG.encode([data.buffer as ArrayBuffer], width, height, 0)),
)

export const jpeg = pictureFormat((pixels) => encodeJpeg(pixels, 92).data)

/** A picture is translated as a scanned page, which is then drawn at the picture's own size. */
function pictureFormat(encode: (pixels: Pixels) => Uint8Array): Format {
  return {
    async read(bytes, options) {
      const page = await pdf.read(await pictureAsPage(bytes), options)
      return {
        units: page.units,
        async write(translations, writeOptions) {
          const pdfium = await Pdfium.start()
          const { handle } = pdfium.open(await page.write(translations, writeOptions))
          const pages = Array.from({ length: pdfium.api.FPDF_GetPageCount(handle) }, (_, index) =>
            renderPage(pdfium, handle, index, () => 1 / pointsPerPixel),
          )
          return encode(sideBySide(pages))
        },
      }
    },
  }
}

/** The pictures are all of one size. */
function sideBySide(pictures: readonly Pixels[]): Pixels {
  const { width, height } = pictures[0]!
  const row = 4 * width
  const data = new Uint8Array(row * height * pictures.length)
  for (const [index, picture] of pictures.entries()) {
    for (let y = 0; y < height; y++) {
      data.set(picture.data.subarray(y * row, (y + 1) * row), (y * pictures.length + index) * row)
    }
  }
  return { width: width * pictures.length, height, data }
}
