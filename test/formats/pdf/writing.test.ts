import { PDFDocument, PDFHexString, PDFName, PDFString } from '@cantoo/pdf-lib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { streamText } from '../../../src/core/formats/pdf/objects.ts'
import { pdf } from '../../../src/core/formats/pdf/pdf.ts'
import { line, lines, makePdf, pixelsOf, translated, viewed } from './fixtures.ts'

const english = ['The committee met on Tuesday and', 'approved a plan for the next three', 'years.']
const vietnamese =
  'Ủy ban đã họp vào thứ Ba và thông qua một kế hoạch cho ba năm tiếp theo của công ty.'
const view = async (bytes, ...rest) => viewed(await translated(bytes, ...rest))[0]

async function streamsOf(bytes) {
  const { context } = await PDFDocument.load(bytes)
  return context
    .enumerateIndirectObjects()
    .map(([, object]) => streamText(object))
    .join()
}

test('the English is taken out of the file, and the Vietnamese can be copied', async () => {
  const written = await translated(await makePdf(lines(english, 30, 300)), [vietnamese])
  expect(viewed(written).map(({ text }) => text)).toEqual([vietnamese])
  expect(await streamsOf(written)).not.toContain('committee')
  expect(viewed(written)[0].find()).toMatchObject({ size: 10, left: expect.closeTo(30, -0.5) })
})

test.each(['R', 'B', 'T'])(
  'every Vietnamese letter is in the font that replaces %s',
  async (font) => {
    const tones = ['', '\u0300', '\u0301', '\u0303', '\u0309', '\u0323']
    const small = [...'aăâeêioôơuưy'].map((vowel) => tones.map((tone) => vowel + tone).join(''))
    const letters = `đ ${small.join(' ')} Đ ${small.join(' ').toUpperCase()}`.normalize()
    expect((await view(await makePdf(line('Letters', 30, 300, { font })), [letters])).text).toBe(
      letters,
    )
  },
)

test('what shares an operation with erased text stays where it was', async () => {
  const content = `BT /R 10 Tf 1 Tc 2 Tw 90 Tz 12 TL 30 312 Td 2 1 (Total cost) " [-9000 (1,250)] TJ (99) ' ET Q Q`
  const source = await makePdf(content)
  const [before, after] = [viewed(source)[0], await view(source, ['Tổng'])]
  expect(after.text).not.toContain('Total')
  for (const kept of ['1,250', '99']) {
    expect(after.find(kept).left).toBeCloseTo(before.find(kept).left, 1)
    expect(after.find(kept).top).toBeCloseTo(before.find(kept).top, 1)
  }
})

test('text in a form is replaced for each page that draws it', async () => {
  const source = await makePdf(
    ['/Outer Do', 'q 1 0 0 1 0 -100 cm /Outer Do Q'],
    ({ context, resources, set }) => {
      const form = (content, more) =>
        context.register(
          context.flateStream(content, { Subtype: 'Form', BBox: [0, 0, 400, 400], ...more }),
        )
      const Inner = form(line('Confidential', 15, 150, { size: 5 }), { Matrix: [2, 0, 0, 2, 0, 0] })
      set(resources, 'XObject', { Inner, Outer: form('/Inner Do') })
    },
  )
  const written = await translated(source, ['Mật', 'Kín'])
  const [first, second] = viewed(written)
  expect([first.text, second.text]).toEqual(['Mật', 'Kín'])
  expect(second.find()).toMatchObject({ size: 10, bottom: expect.closeTo(200, 0) })
  expect(await streamsOf(written)).not.toContain('Confidential')
})

test('text on a turned page runs the way that it did', async () => {
  const source = await makePdf(`0 1 -1 0 400 0 cm ${lines(english, 30, 300)}`, ({ page, set }) =>
    set(page, 'Rotate', 90),
  )
  const { text, find } = await view(source, [vietnamese])
  const { left, right, top, bottom } = find('Ủy ban đã họp')
  expect(text).toBe(vietnamese)
  expect(bottom).toBeCloseTo(30, -0.5)
  expect(top - bottom).toBeGreaterThan(4 * (right - left))
})

test('centred and right-aligned lines grow the way that they lean', async () => {
  const source = await makePdf(
    line('Annual report', 170.4, 350) + lines(english, 30, 250) + line('Yours sincerely', 302, 100),
  )
  const { find } = await view(source, [
    'Báo cáo thường niên',
    vietnamese,
    'Trân trọng kính chào quý vị',
  ])
  const title = find('Báo cáo thường niên')
  expect((title.left + title.right) / 2).toBeCloseTo(200, -0.5)
  expect(find('quý vị').right).toBeCloseTo(370, -0.5)
})

test('colour is kept, and an underline follows its words', async () => {
  const source = await makePdf(
    `1 0 0 rg ${line('Warning', 30, 300, { size: 40 })} 30 294 147 2 re f`,
  )
  const { at } = pixelsOf(await translated(source, ['I']), 2)
  expect([at(35.5, 315), at(35, 291)]).toEqual([
    [255, 0, 0],
    [255, 0, 0],
  ])
  expect(at(120, 295)).toEqual([255, 255, 255])
})

test('a formula moves with the sentence, in its own font', async () => {
  const source = await makePdf('BT 30 300 Td /S 10 Tf (a) Tj /R 10 Tf ( is the angle) Tj ET')
  const [{ marks }] = (await pdf.read(source)).units
  const { text, find } = await view(source, [
    { text: 'Góc đó là α', marks: [{ ...marks[0], start: 10, end: 11 }] },
  ])
  expect(text).toBe('Góc đó là α')
  expect(find('α').left).toBeGreaterThan(find('là').right)
})

test('a longer paragraph pushes the next one down before any text shrinks', async () => {
  const source = await makePdf(lines(english, 30, 300) + line('Thank you.', 30, 256))
  const { find } = await view(source, [`${vietnamese} ${vietnamese} Hết.`, 'Cảm ơn.'])
  expect(find('Cảm ơn.').top).toBeLessThan(find('Hết.').bottom)
  expect([find('Hết.').size, find('Cảm ơn.').size]).toEqual([10, 10])
})

test('text of any length stays whole and inside its cell, and is reported if it gets too small', async () => {
  const document = await pdf.read(
    await makePdf(`100 280 90 30 re S ${line('Unit price', 104, 297)}`),
  )
  const word = fc.constantFrom('đơn', 'giá', 'nghiêng', 'Ấn', 'ABCDEFGHIJKLMNOPQRSTUVW')
  const sizes = []
  const property = fc.asyncProperty(
    fc.array(word, { minLength: 1, maxLength: 40, size: 'max' }),
    async (words) => {
      const overflowing = []
      const written = await document.write([{ text: words.join(' '), marks: [] }], {
        onOverflow: (unit) => overflowing.push(unit),
      })
      const [{ text, find }] = viewed(written)
      const { left, right, top, bottom, size } = find()
      expect(text).toBe(words.join(' '))
      expect(Math.min(left - 100, 190 - right, 310 - top, bottom - 280)).toBeGreaterThan(0)
      expect(overflowing).toEqual(size < 6 ? [0] : [])
      sizes.push(size)
    },
  )
  await fc.assert(property, { numRuns: 20, examples: [[['giá']]] })
  expect([Math.min(...sizes) < 6, Math.max(...sizes)]).toEqual([true, 10])
})

test('text that flowed round a picture keeps clear of it', async () => {
  const narrow = ['The committee met on Tuesday and', 'approved a plan for the next three']
  const wide = [
    'years, and its members agreed that the old warehouse near the river should',
    'be sold.',
  ]
  const source = await makePdf(`200 284 165 40 re f ${lines([...narrow, ...wide], 30, 300)}`)
  const { text, find } = await view(source, [`${vietnamese} ${vietnamese}`])
  expect(text).toBe(`${vietnamese} ${vietnamese}`)
  for (const word of vietnamese.split(' '))
    expect(find(word).right < 200 || find(word).top < 284).toBe(true)
})

test('a link moves to its translated words, and a bookmark is translated', async () => {
  const source = await makePdf(
    line('Read the guide', 30, 300),
    ({ document, context, page, set }) => {
      const A = { S: 'URI', URI: PDFString.of('https://example.com/') }
      set(page, 'Annots', [{ Subtype: 'Link', Rect: [73, 297, 99, 309], A }])
      const First = context.register(
        context.obj({
          Title: PDFHexString.fromText('Guide'),
          Dest: [document.getPage(0).ref, 'Fit'],
        }),
      )
      set(document.catalog, 'Outlines', { First, Last: First })
    },
  )
  const { units } = await pdf.read(source)
  expect(units).toMatchObject([{ marks: [{ kind: 'link', start: 9, end: 14 }] }, { text: 'Guide' }])

  const marks = [{ ...units[0].marks[0], start: 20, end: 29 }]
  const written = await translated(source, [
    { text: 'Xin hãy đọc kỹ cuốn hướng dẫn', marks },
    'Hướng dẫn',
  ])
  const result = await PDFDocument.load(written)
  const get = (dict, ...keys) => keys.reduce((outer, key) => outer.lookup(PDFName.of(key)), dict)
  const links = result.getPage(0).node.Annots()
  const { x, width } = get(links.lookup(0), 'Rect').asRectangle()
  const { left, right } = viewed(written)[0].find('hướng dẫn')
  expect([links.size(), x, x + width]).toEqual([
    1,
    expect.closeTo(left, -0.5),
    expect.closeTo(right, -0.5),
  ])
  expect(get(links.lookup(0), 'A', 'URI').decodeText()).toBe('https://example.com/')
  expect(get(result.catalog, 'Outlines', 'First', 'Title').decodeText()).toBe('Hướng dẫn')
  expect(get(result.catalog, 'Outlines', 'First', 'Dest').get(0)).toBe(result.getPage(0).ref)
})

test('a bilingual PDF pairs the pages, and writing twice does not mix the results', async () => {
  const document = await pdf.read(await makePdf([line('One.', 30, 300), '', line('Two.', 30, 300)]))
  const write = async (texts, options) =>
    viewed(
      await document.write(
        texts.map((text) => ({ text, marks: [] })),
        options,
      ),
    ).map(({ text }) => text)
  expect(await write(['Một.', 'Hai.'], { bilingual: true })).toEqual([
    'One.',
    'Một.',
    '',
    '',
    'Two.',
    'Hai.',
  ])
  expect(await write(['Nhất.', 'Two.'])).toEqual(['Nhất.', '', 'Two.'])
  expect(document.pagesWithoutText).toEqual([2])
})
