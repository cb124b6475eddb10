import { PDFContext } from '@cantoo/pdf-lib'
import { expect, test } from 'vitest'
import { typefaceOf } from '../../../src/core/formats/pdf/content/typeface.ts'
import { pdf } from '../../../src/core/formats/pdf/pdf.ts'
import { readPdf } from '../../../src/core/formats/pdf/read-pdf.ts'
import { line, lines, makePdf, textsOf } from './fixtures.ts'

const read = async (...made) => textsOf(await makePdf(...made))
const marksOf = async (content) => {
  const [{ text, marks }] = (await pdf.read(await makePdf(content))).units
  return [text, ...marks.map(({ kind, start, end }) => `${kind} ${text.slice(start, end)}`)]
}

const left = [
  'The committee met on Tuesday and',
  'approved a plan for the next three',
  'years. Its members agreed that the',
  'old warehouse near the river should',
]
const right = [
  'be sold before the end of the year,',
  'and that the money should be spent',
  'on two new trucks and a cold store',
  'for fruit.',
]
const whole = [...left, ...right].join(' ')

test('a sentence runs on into the next column, even if the rows are drawn across both', async () => {
  const rows = left.map(
    (text, i) => line(text, 30, 300 - 12 * i) + line(right[i], 210, 300 - 12 * i),
  )
  expect(await read(line('Minutes', 30, 330, { font: 'B' }) + rows.join(''))).toEqual([
    'Minutes',
    whole,
  ])
})

test('a paragraph keeps its glyphs as one run, however many words it has', async () => {
  const { pages } = await readPdf(await makePdf(lines(left, 30, 300)))
  const glyphs = left.join('').replaceAll(' ', '').length
  expect(pages[0].map(({ glyphIds }) => glyphIds)).toEqual([[[0, glyphs - 1]]])
})

test('a sentence runs on to the next page, past a footnote, a page number and a running head', async () => {
  const footer = line('Prices include tax.', 30, 50, { size: 8 }) + line('iv', 200, 20)
  const next = line('Annual report', 30, 380, { size: 8 }) + lines(right, 30, 350)
  expect(await read([lines(left, 30, 120) + footer, next])).toEqual([
    whole,
    'Prices include tax.',
    'Annual report',
  ])
})

test('a hyphen that only breaks a word goes, and that of a compound stays', async () => {
  const text = [
    'Our duty-free shop told the commit-',
    'tee that it needs a new and long-',
    'term contract for all of its duty-',
    'free goods.',
  ]
  expect(await read(lines(text, 30, 300))).toEqual([
    'Our duty-free shop told the committee that it needs a new and long-term contract for all of its duty-free goods.',
  ])
})

test('an indent starts a paragraph', async () => {
  const first = lines(
    ['The van left the depot at nine and came', 'back in the evening with an empty tank.'],
    30,
    300,
  )
  const second =
    line('Nobody had asked the driver to fill it', 45, 276) + line('up on the way home.', 30, 264)
  expect(await read(first + second)).toHaveLength(2)
})

test('list items are apart, without their bullets and numbers', async () => {
  const item = (label, texts, y) => line(label, 30, y) + lines(texts, 48, y)
  const content =
    item('\\225', ['Read the whole contract before you', 'sign it'], 300) +
    item('\\225', ['keep a copy'], 276) +
    item('2.', ['Call us'], 264)
  expect(await read(content)).toEqual([
    'Read the whole contract before you sign it',
    'keep a copy',
    'Call us',
  ])
})

test('the lines of an address stay apart', async () => {
  const address = ['John Smith', '12 Green Street', 'London', 'United Kingdom']
  expect(await read(lines(address, 30, 300))).toEqual(address)
})

test.each([
  ['ruled', '28 270 64 44 re 92 270 120 44 re 28 296 m 212 296 l S\n', 95],
  ['unruled', '', 110],
])('the cells of a table, %s, are read row by row', async (_, rules, x) => {
  const header =
    line('Product name', 30, 302) + line('Where it is grown', x, 302) + line('2027', 240, 302)
  const row =
    line('Green tea', 30, 285) +
    lines(['In the mountains of the', 'far north'], x, 285) +
    line('12.50', 240, 285)
  expect(await read(rules + header + row)).toEqual([
    'Product name',
    'Where it is grown',
    'Green tea',
    'In the mountains of the far north',
    '12.50',
  ])
})

test('bold words, code, formulas and note marks become marks', async () => {
  const content = `BT 30 300 Td /R 10 Tf (Never run ) Tj /C 10 Tf (rm -r) Tj /R 10 Tf ( if ) Tj
    /S 10 Tf (a > b) Tj /R 10 Tf ( on ) Tj /B 10 Tf (Friday) Tj /R 6 Tf 4 Ts (2) Tj ET`
  expect(await marksOf(content)).toEqual([
    'Never run rm -r if α > β on Friday',
    'style Friday',
    'verbatim rm -r',
    'verbatim α > β',
    'anchor ',
  ])
})

test('listings and displayed formulas are not text to translate', async () => {
  const code = ['while (more()) {', 'total = total + price;', 'print(total);', '}']
  const content =
    line('Add the prices of all the goods as follows:', 30, 350) +
    lines(code, 30, 320, { font: 'C' }) +
    lines(code, 30, 240, { font: 'T', size: 9 }) +
    line('a = b + g', 150, 150, { font: 'S' })
  expect(await read(content)).toEqual(['Add the prices of all the goods as follows:'])
})

test('a page that is typewritten throughout is text, not code', async () => {
  expect(await read(lines(left, 30, 300, { font: 'C' }))).toEqual([left.join(' ')])
})

test('ligatures and separate accents are spelled out', async () => {
  const edit = ({ resources, set }) => {
    const Encoding = { Differences: [1, 'fi', 'acute'] }
    set(resources, 'Font', {
      R: { Type: 'Font', Subtype: 'Type1', BaseFont: 'Times-Roman', Encoding },
    })
  }
  const content = 'BT /R 10 Tf 30 300 Td [(The \\001rst caf) -55 (\\002) 388 (e)] TJ ET'
  expect(await read(content, edit)).toEqual(['The first café'])
})

test('spaced capitals are words, and a shadow is not read twice', async () => {
  const spaced = [...'ANNUAL REPORT'].map((letter) => `(${letter}) -300`).join(' ')
  const heading = (x, y) => `BT /B 16 Tf ${x} ${y} Td [${spaced}] TJ ET\n`
  expect(await read(heading(31, 299) + heading(30, 300))).toEqual(['ANNUAL REPORT'])
})

test('text that no reader can see is not brought to light', async () => {
  const content =
    line('Plain words', 60, 300) +
    `${line('Blacked out', 60, 250)} 55 245 100 16 re f\n` +
    `q 3 Tr ${line('Invisible words', 60, 200)} Q q 0 0 9 9 re W n ${line('Clipped away', 60, 180)} Q\n` +
    `/OC /Off BDC ${line('Switched off', 60, 160)} EMC ${line('Cropped off', 60, 10)}`
  const edit = ({ document, context, resources, page, set }) => {
    const layer = context.register(context.obj({ Type: 'OCG' }))
    set(resources, 'Properties', { Off: layer })
    set(document.catalog, 'OCProperties', { OCGs: [layer], D: { OFF: [layer] } })
    set(page, 'CropBox', [50, 50, 350, 350])
  }
  expect(await read(content, edit)).toEqual(['Plain words'])
})

test('a word that was too long for its cell is one word', async () => {
  expect(await read(lines(['Consolidat', 'e'], 30, 300))).toEqual(['Consolidate'])
})

test('text in the hole of a frame that is drawn over it can still be seen', async () => {
  const frame = 'q 0 0 400 400 re 20 280 200 40 re W* n 0 0 400 400 re f Q'
  expect(await read(line('In the window', 30, 300) + frame)).toEqual(['In the window'])
})

test('gaps that Ghostscript makes by spacing letters out part words', async () => {
  const spaced =
    'BT /T 10 Tf 30 300 Td (The van is i) Tj 2.5 Tc (nal) Tj 0 Tc [250 (ane by the old mill)] TJ ET'
  expect(await read(spaced)).toEqual(['The van is in a lane by the old mill'])
})

test('leaders that are short, or widely spaced, are no part of their titles', async () => {
  const wide =
    'q BT /R 10 Tf 30 300 Td (Introduction ) Tj 8 Tc (............) Tj 0 Tc (1) Tj ET Q\n'
  expect(await read(wide + line('Numbers and vectors . . 8', 30, 280))).toEqual([
    'Introduction',
    'Numbers and vectors',
  ])
})

test('a sentence runs on past a caption at the top of the next column', async () => {
  const caption = [
    'Figure 5. The old warehouse as',
    'it is seen from the north side of',
    'the river.',
  ]
  const page = lines(left, 30, 100) + lines(caption, 210, 300) + lines(right, 210, 220)
  expect(await read(page)).toEqual([whole, caption.join(' ')])
})

test("a table's figures are read for their separators, and a plot's ticks are not", async () => {
  const rows = [
    ['Sales', '23,764'],
    ['Staff', '12'],
    ['Margin', '6.8%'],
  ].map(([label, figure], i) => line(label, 30, 300 - 20 * i) + line(figure, 200, 300 - 20 * i))
  const texts = await read(rows.join('') + lines(['1.0', '0.5', '0.0'], 100, 100))
  expect(texts).toEqual(['Sales', '23,764', 'Staff', 'Margin', '6.8%'])
})

test.each([
  ['AdvOTb83ee1dd.B', { bold: true, italic: false }],
  ['AdvOTb92eb7df.I+fb', { bold: false, italic: true }],
  ['AdvOT863180fb', { bold: false, italic: false }],
])("a journal's font %s is %j, and has serifs though they are short", (name, cut) => {
  const font = PDFContext.create().obj({ BaseFont: name, FontDescriptor: { Flags: 34 } })
  const stem = { text: 'l', advance: 0.28, inkWidth: 0.2 }
  expect(typefaceOf(font, [stem], 1)).toEqual({ family: 'serif', ...cut })
})

test('a decimal that starts a line is no item number, unless a title follows it', async () => {
  const page = line('4.8 months', 30, 300) + line('4.9 Payment', 30, 200)
  expect(await read(page)).toEqual(['4.8 months', 'Payment'])
})

test('a title that is broken at a hyphen is one title', async () => {
  const title = line('Enabling Next-', 60, 300) + line('Gen Tools for Working Teams', 30, 288)
  expect(await read(title)).toEqual(['Enabling Next-Gen Tools for Working Teams'])
})

test('a box that is drawn from the middle of a side covers text too', async () => {
  const box = '1 1 0 rg 70 290 m 20 290 l 20 320 l 120 320 l 120 290 l 70 290 l h f 0 g\n'
  expect(await read(line('Hidden', 30, 300) + box + line('Shown', 30, 200))).toEqual(['Shown'])
})
