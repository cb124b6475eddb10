import { PDFDocument, PDFName } from '@cantoo/pdf-lib'
import UPNG from '@cantoo/pdf-lib/upng'
import { decode, encode } from 'jpeg-js'
import { expect, test } from 'vitest'
import { findPhrases } from '../../../src/core/formats/ocr/phrases.ts'
import { recogniseText } from '../../../src/core/formats/ocr/recognise-text.ts'
import { pdf } from '../../../src/core/formats/pdf/pdf.ts'
import { jpeg, png } from '../../../src/core/formats/picture/picture.ts'
import { translateDocument } from '../../../src/core/translate/translate-document.ts'
import { Translator } from '../../../src/core/translate/translator.ts'
import {
  line,
  lines,
  makePdf,
  makeScan,
  pixelsOf,
  pngOf,
  textsOf,
  translated,
  viewed,
} from './fixtures.ts'

const sentence = 'The meeting starts at nine.'
const content = line(sentence, 60, 300, { size: 14 })
/** A strip of the page, which is quicker to recognise than all of it. */
const strip = (drawn, scale, quarters) =>
  makePdf(drawn, ({ page, set }) => set(page, 'CropBox', [40, 260, 280, 330])).then((bytes) =>
    pixelsOf(bytes, scale, quarters),
  )
const unit = (text) => ({ text, marks: [] })

test('a PDF that holds only a picture of a sentence is translated', async () => {
  const translator = await Translator.open({ model: 'builtin', threads: 1 })
  const { bytes, report } = await translateDocument(
    translator,
    await pdf.read(await makeScan(content)),
    {},
  )
  await translator.close()
  expect(report.source).toBe(sentence)
  expect(viewed(bytes)[0].text).toMatch(/họp|bắt đầu/)
})

test("a scanner's own text layer is used, then removed, and the ink is painted out", async () => {
  const layer = `3 Tr ${line('The meeting starts at noon.', 60, 300, { size: 14 })}`
  const source = await makeScan(`1 1 0.8 rg 0 0 400 400 re f 0 g ${content}`, layer)
  expect(await textsOf(source)).toEqual(['The meeting starts at noon.'])

  const written = await translated(source, ['Họp.'])
  expect(viewed(written)[0].text).toBe('Họp.')
  const { at } = pixelsOf(written)
  for (let x = 100; x < 240; x++)
    for (let y = 295; y < 315; y++) expect(at(x, y)).toEqual([255, 255, 204])
})

test('a page whose font lies about its letters is read from its pixels', async () => {
  const source = await translated(await makePdf(content), ['The meeting starts at ten.'])
  const document = await PDFDocument.load(source)
  for (const [, object] of document.context.enumerateIndirectObjects()) {
    if (object.has?.(PDFName.of('ToUnicode'))) object.delete(PDFName.of('ToUnicode'))
  }
  const garbled = await document.save()
  expect(await textsOf(garbled)).toEqual(['The meeting starts at ten.'])
})

test('a pasted picture gives unwrapped paragraphs, white on blue as well as black on white', async () => {
  const banner = `0 0 0.6 rg 0 308 400 30 re f 1 g ${line('Board news', 50, 316, { font: 'B' })} 0 g`
  const body = lines(['The plan was approved by the commit-', 'tee on Tuesday.'], 50, 290)
  expect(await recogniseText(pngOf(await strip(`${banner} ${body}`, 4 / 3)))).toEqual({
    text: 'Board news\n\nThe plan was approved by the committee on Tuesday.',
    doubtful: false,
  })
})

test('a smudged word makes its paragraph doubtful', async () => {
  const smudge = line('xqzwk', 143, 300.5, { size: 14 })
  const { units } = await png.read(pngOf(await strip(content + smudge, 2)))
  expect(units).toMatchObject([{ doubtful: true }])
})

test('icons and specks are not words', () => {
  const word = (text, left, confidence) => ({
    text,
    confidence,
    box: { left, top: 0, right: left + 30, bottom: 20 },
  })
  const words = [word('@', 0, 0.4), word('Save', 40, 0.95), word('ae', 400, 0.3)]
  expect(findPhrases([{ words, slope: 0, intercept: 20 }]).map((phrase) => phrase.words)).toEqual([
    [words[1]],
  ])
})

test('a PNG on its side comes back at its size, with the new words in it', async () => {
  const pixels = await strip(content, 2, 1)
  const document = await png.read(pngOf(pixels))
  expect(document.units).toEqual([unit(sentence)])
  const written = await document.write([unit('Come back tomorrow.')])
  expect(UPNG.decode(written.buffer)).toMatchObject({ width: pixels.width, height: pixels.height })
  expect((await recogniseText(written)).text).toBe('Come back tomorrow.')
})

/** With one entry. Orientation 6 is a quarter turn clockwise. */
const exif = (orientation) =>
  Buffer.from(
    `4578696600004d4d002a0000000800010112000300000001000${orientation}000000000000`,
    'hex',
  )

test('a photograph is turned as its camera noted, and bilingual puts both side by side', async () => {
  const pixels = await strip(content, 2, 3)
  const document = await jpeg.read(encode({ ...pixels, exifBuffer: exif(6) }, 90).data)
  expect(document.units).toEqual([unit(sentence)])
  const written = await document.write([unit('Họp lúc chín giờ.')], { bilingual: true })
  expect(decode(written)).toMatchObject({ width: 2 * pixels.height, height: pixels.width })
})

test('a photograph that its camera noted as mirrored is read', async () => {
  const pixels = await strip(content, 2)
  const row = 4 * pixels.width
  // Its rows from the bottom up: orientation 4.
  const data = pixels.data.map(
    (_, i) => pixels.data[(pixels.height - 1 - Math.floor(i / row)) * row + (i % row)],
  )
  const document = await jpeg.read(encode({ ...pixels, data, exifBuffer: exif(4) }, 90).data)
  expect(document.units).toEqual([unit(sentence)])
})

test('a blank picture has no text, and one that is cut short is damaged', async () => {
  await expect(png.read(pngOf(await strip('', 0.5)))).rejects.toMatchObject({ code: 'no-text' })
  const pixels = await strip(content, 2)
  for (const [format, bytes] of [
    [png, pngOf(pixels)],
    [jpeg, encode(pixels).data],
  ]) {
    await expect(format.read(bytes.subarray(0, bytes.length / 2))).rejects.toMatchObject({
      code: 'damaged',
    })
  }
})
