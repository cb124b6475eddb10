import { PDFDocument, PDFName, PDFObjectCopier, type PDFDict } from '@cantoo/pdf-lib'
import type { Pdfium } from '../pdfium.ts'
import { hexString } from './operations.ts'

/** What a character code stands for in a font. Measures are for a font size of 1. */
export interface Character {
  readonly text: string
  /** False if the font does not say what the code means, so that the text is a guess. */
  readonly mapped: boolean
  readonly advance: number
  readonly inkWidth: number
  readonly ascent: number
  readonly descent: number
}

export interface FontCode {
  readonly font: PDFDict
  readonly code: string
}

const size = 100
const rowHeight = 4 * size

/**
 * Fonts map codes to letters and widths in a dozen ways, all of which PDFium knows. It cannot tell
 * which bytes of a page a letter came from, though, and erasing needs that. So each code is put
 * alone on a scratch page, followed by a marker that shows its advance, and PDFium reads that page.
 */
export async function probeCodes(pdfium: Pdfium, codes: readonly FontCode[]): Promise<Character[]> {
  const { api } = pdfium
  const document = pdfium.open(await scratchPage(codes))
  const characters = pdfium.withPage(document.handle, 0, (page) => {
    const read = textOfObjects(pdfium, page)
    const floats = (call: (pointer: number) => unknown): number[] =>
      pdfium.withMemory(24, (pointer) => {
        call(pointer)
        return Array.from(new Float32Array(pdfium.heap.buffer, pointer, 6))
      })
    return codes.map((_, row): Character => {
      const [glyph = 0, marker = 0] = [0, 1].map((i) => api.FPDFPage_GetObject(page, 2 * row + i))
      const [left = 0, bottom = 0, right = 0, top = 0] = floats((at) =>
        api.FPDFPageObj_GetBounds(glyph, at, at + 4, at + 8, at + 12),
      )
      const advance = floats((at) => api.FPDFPageObj_GetMatrix(marker, at))[4]!
      const baseline = -row * rowHeight
      return {
        // PDFium reads nothing from an object without ink.
        ...(read.get(glyph) ?? { text: ' ', mapped: true }),
        advance: advance / size,
        inkWidth: (right - left) / size,
        ascent: (top - baseline) / size,
        descent: (baseline - bottom) / size,
      }
    })
  })
  document.close()
  return characters
}

async function scratchPage(codes: readonly FontCode[]): Promise<Uint8Array> {
  const pdf = await PDFDocument.create({ updateMetadata: false })
  const { context } = pdf
  const fonts = [...new Set(codes.map(({ font }) => font))]
  const copier = PDFObjectCopier.for(fonts[0]!.context, context)
  const Font = context.obj({ M: { Type: 'Font', Subtype: 'Type1', BaseFont: 'Helvetica' } })
  fonts.forEach((font, index) => {
    const bare = font.clone()
    // A Type 3 font's resources may be the whole document's, pictures and all.
    bare.delete(PDFName.of('Resources'))
    Font.set(PDFName.of(`F${index}`), context.register(copier.copy(bare)))
  })
  const rows = codes.map(({ font, code }, row) => {
    const glyph = `/F${fonts.indexOf(font)} ${size} Tf ${hexString(code)} Tj`
    return `BT 0 ${-row * rowHeight} Td ${glyph} /M ${size} Tf (|) Tj ET`
  })
  const { node } = pdf.addPage()
  node.set(PDFName.of('Resources'), context.obj({ Font }))
  node.set(PDFName.of('Contents'), context.register(context.stream(rows.join('\n'))))
  return pdf.save({ useObjectStreams: false, objectsPerTick: Infinity })
}

function textOfObjects(
  { api }: Pdfium,
  page: number,
): Map<number, Pick<Character, 'text' | 'mapped'>> {
  const read = new Map<number, { text: string; mapped: boolean }>()
  const textPage = api.FPDFText_LoadPage(page)
  for (let index = 0, count = api.FPDFText_CountChars(textPage); index < count; index++) {
    if (api.FPDFText_IsGenerated(textPage, index)) continue
    const object = api.FPDFText_GetTextObject(textPage, index)
    const point = Math.min(api.FPDFText_GetUnicode(textPage, index), 0x10ffff)
    const text = (read.get(object)?.text ?? '') + String.fromCodePoint(point)
    read.set(object, { text, mapped: !api.FPDFText_HasUnicodeMapError(textPage, index) })
  }
  api.FPDFText_ClosePage(textPage)
  return read
}
