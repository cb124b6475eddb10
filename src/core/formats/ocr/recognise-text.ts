import { Pdfium } from '../pdf/pdfium.ts'
import { renderPage } from '../pdf/raster.ts'
import { pictureAsPage } from '../picture/picture-page.ts'
import { Tesseract } from './tesseract.ts'

/** The English in a PNG or JPEG. The text is empty if there is none. */
export async function recogniseText(
  bytes: Uint8Array,
): Promise<{ text: string; doubtful: boolean }> {
  const pdfium = await Pdfium.start()
  const { handle } = pdfium.open(await pictureAsPage(bytes))
  const tesseract = new Tesseract()
  try {
    const lines = await tesseract.recognise(renderPage(pdfium, handle, 0, () => 3))
    const text = lines.map((line) => line.words.map((word) => word.text).join(' ')).join('\n')
    return { text, doubtful: lines.some((line) => line.words.some((w) => w.confidence < 0.6)) }
  } finally {
    await tesseract.close()
  }
}
