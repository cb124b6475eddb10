import { PDFDocument, PDFName } from '@cantoo/pdf-lib'
import UPNG from '@cantoo/pdf-lib/upng'
import { pdf } from '../../../src/core/formats/pdf/pdf.ts'
import { Pdfium } from '../../../src/core/formats/pdf/pdfium.ts'
import { renderPage } from '../../../src/core/formats/pdf/raster.ts'

const baseFonts = { R: 'Helvetica', B: 'Helvetica-Bold', T: 'Times-Roman', C: 'Courier' }

/** Operations that show one line. */
export const line = (text, x, y, { font = 'R', size = 10 } = {}) =>
  `BT /${font} ${size} Tf ${x} ${y} Td (${text}) Tj ET\n`

export const lines = (texts, x, y, options = {}) =>
  texts.map((text, index) => line(text, x, y - 12 * index, options)).join('')

/** A PDF of pages 400 points square, each given as its content. `edit` may add to it. */
export async function makePdf(contents, edit = () => {}) {
  const document = await PDFDocument.create()
  const { context } = document
  const Font = context.obj({ S: { Type: 'Font', Subtype: 'Type1', BaseFont: 'Symbol' } })
  for (const [name, BaseFont] of Object.entries(baseFonts)) {
    const font = { Type: 'Font', Subtype: 'Type1', BaseFont, Encoding: 'WinAnsiEncoding' }
    Font.set(PDFName.of(name), context.register(context.obj(font)))
  }
  const resources = context.obj({ Font })
  const shared = context.register(resources)
  for (const content of [contents].flat()) {
    const { node } = document.addPage([400, 400])
    node.set(PDFName.Resources, shared)
    node.set(PDFName.Contents, context.register(context.flateStream(content)))
  }
  const set = (dict, key, value) => dict.set(PDFName.of(key), context.obj(value))
  await edit({ document, context, resources, set, page: document.getPage(0).node })
  return document.save()
}

export async function textsOf(bytes, options) {
  return (await pdf.read(bytes, options)).units.map(({ text }) => text)
}

/** Writes a PDF with each unit replaced by the next of the translations: a string or a unit. */
export async function translated(bytes, translations, options = {}) {
  const document = await pdf.read(bytes, options)
  const units = translations.map((text) => (typeof text === 'string' ? { text, marks: [] } : text))
  return document.write(units, options)
}

const pdfium = await Pdfium.start()

/** What Chrome's engine finds on each page: its text, and `find` for the box of some of it. */
export function viewed(bytes, password) {
  const { api } = pdfium
  const { handle, close } = pdfium.open(bytes, password)
  const pages = Array.from({ length: api.FPDF_GetPageCount(handle) }, (_, index) =>
    pdfium.withPage(handle, index, (page) => {
      const textPage = api.FPDFText_LoadPage(page)
      const characters = Array.from({ length: api.FPDFText_CountChars(textPage) }, (_, at) => ({
        text: String.fromCharCode(api.FPDFText_GetUnicode(textPage, at)),
        size: api.FPDFText_GetFontSize(textPage, at),
        box: pdfium.doubles(4, (...out) => api.FPDFText_GetCharBox(textPage, at, ...out)),
      }))
      api.FPDFText_ClosePage(textPage)
      const raw = characters.map(({ text }) => text).join('')
      const find = (wanted = raw) => {
        if (!raw.includes(wanted)) throw new Error(`no "${wanted}" in "${raw}"`)
        const own = characters.slice(raw.indexOf(wanted)).slice(0, wanted.length)
        const inked = own.filter(({ text }) => /\S/.test(text))
        const edge = (pick, side) => pick(...inked.map(({ box }) => box[side]))
        const [left, bottom] = [edge(Math.min, 0), edge(Math.min, 2)]
        return { left, bottom, right: edge(Math.max, 1), top: edge(Math.max, 3), size: own[0].size }
      }
      return { text: raw.replace(/\s+/g, ' ').trim(), find }
    }),
  )
  close()
  return pages
}

export function pixelsOf(bytes, scale = 1, quarters = 0) {
  const { handle, close } = pdfium.open(bytes)
  const raster = renderPage(pdfium, handle, 0, () => scale, quarters)
  close()
  const at = (x, y) => {
    const start = 4 * (Math.floor(raster.height - y * scale) * raster.width + Math.floor(x * scale))
    return [...raster.data.subarray(start, start + 3)]
  }
  return { ...raster, at }
}

export function pngOf({ data, width, height }) {
  return new Uint8Array(UPNG.encode([data.buffer], width, height, 0))
}

/** A page that is a picture of the given content, with more content over it. */
export async function makeScan(content, over = '') {
  const png = pngOf(pixelsOf(await makePdf(content), 2.5))
  return makePdf(`q 400 0 0 400 0 0 cm /Scan Do Q\n${over}`, async ({ document, resources, set }) =>
    set(resources, 'XObject', { Scan: (await document.embedPng(png)).ref }),
  )
}
