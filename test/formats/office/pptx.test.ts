import { describe, expect, test } from 'vitest'
import { child, textOf } from '../../../src/core/formats/xml-tree.ts'
import { reverse, shout } from '../text-files.ts'
import { chart, page, part, pptx, shape, size, slideRun, xlsx, xml } from './ooxml-files.ts'
import { find, texts, translated, unzip, using, values, zip } from './packages.ts'

const slide = async (...args) => (await translated(...args))['ppt/slides/1.xml']

test('slides, notes, comments, layouts, masters, diagrams and descriptions are translated', async () => {
  const words = shape(slideRun('Low tide'))
  const related = [
    part('notesSlide', 'ppt/notes.xml', page('p:notes', words)),
    part('comments', 'ppt/comments.xml', xml('p:cmLst', '<p:cm><p:text>Low tide</p:text></p:cm>')),
    part(
      'diagramData',
      'ppt/data.xml',
      xml('dataModel', `<t><a:p>${slideRun('Low tide')}</a:p></t>`),
    ),
    chart('Low tide'),
  ]
  const file = pptx(`${words}<p:pic><p:cNvPr descr="Low tide"/></p:pic>`, {
    layout: words,
    master: words,
    related,
  })
  const result = await translated(file)
  expect(
    Object.values(result)
      .join()
      .match(/low tide/gi),
  ).toEqual(Array(8).fill('LOW TIDE'))
  expect(texts(result['charts/chart.xml'], 'c:v')).toEqual(['LOW TIDE', '1E3'])
  expect(result['ppt/theme.xml']).toBe(file['ppt/theme.xml'])
})

test("a chart's workbook says what its labels say", async () => {
  const workbook = part('package', 'ppt/data.xlsx', await zip(xlsx([['Apples']])))
  const result = await translated(
    pptx('', { related: [chart('Apples', workbook)] }),
    using({ Apples: 'Táo' }),
  )
  expect(texts(result['charts/chart.xml'], 'c:v')[0]).toBe('Táo')
  expect(texts((await unzip(result['ppt/data.xlsx']))['xl/strings.xml'], 'si')).toEqual(['Táo'])
})

test('a chart whose workbook is unreadable is still translated', async () => {
  const workbook = part('package', 'ppt/data.xls', Uint8Array.of(208, 207, 17, 224))
  const result = await translated(pptx('', { related: [chart('Apples', workbook)] }))
  expect(texts(result['charts/chart.xml'], 'c:v')[0]).toBe('APPLES')
})

test('links, bold and fields move with their words', async () => {
  const link = '<a:hlinkClick r:id="h"/>'
  const runs =
    slideRun('Ring', 'b="1"') +
    slideRun(' the ') +
    slideRun('off', '', link) +
    slideRun('ice', 'err="1"', link) +
    slideRun(' on ') +
    '<a:fld type="slidenum"><a:t>4</a:t></a:fld>'
  const result = await slide(pptx(shape(runs)), reverse)
  const having = (test) =>
    find(result, 'a:r')
      .filter((run) => test(child(run, 'a:rPr')))
      .map(textOf)
  expect(texts(result, 'a:p')).toEqual(['4 on office the Ring'])
  expect([
    having((each) => each.attributes.b),
    having((each) => child(each, 'a:hlinkClick')),
  ]).toEqual([['Ring'], ['office']])
  expect(new Set(values(result, 'a:rPr', 'lang'))).toEqual(new Set(['vi-VN']))
})

test('a link that lands on a field is not lost', async () => {
  const runs =
    slideRun('See ') +
    slideRun('map', '', '<a:hlinkClick r:id="h"/>') +
    '<a:fld><a:t>4</a:t></a:fld>'
  const onField = (unit) => ({
    text: 'Xem 4',
    marks: unit.marks.map((mark) => ({ ...mark, start: 4, end: 5 })),
  })
  expect(values(await slide(pptx(shape(runs)), onField), 'a:hlinkClick', 'r:id')).toEqual(['h'])
})

test.each([
  ['Calibri', []],
  ['Century Gothic', ['Arial']],
])('text in the theme font %s gets the fonts %j', async (font, expected) => {
  expect(
    values(await slide(pptx(shape(slideRun('Hello')), { font })), 'a:latin', 'typeface'),
  ).toEqual(expected)
})

test('a bilingual slide has both languages under one bullet', async () => {
  const result = await slide(pptx(shape(slideRun('Hello'))), shout, { bilingual: true })
  expect(
    find(result, 'a:p').map((p) => p.children.map((each) => textOf(each) || each.name)),
  ).toEqual([['Hello', 'a:br', 'HELLO']])
})

describe('longer text', () => {
  const longer = using({ 'Safety first': 'An toàn là trên hết ở mọi nơi' })
  const sizes = async (file) => values(await slide(file, longer), 'a:rPr', 'sz').map(Number)
  const title = '<p:ph type="title"/>'

  test('keeps its size where there is room', async () => {
    expect(
      await sizes(pptx(shape(slideRun('Safety first', 'sz="2000"'), { extent: size(200, 200) }))),
    ).toEqual([2000])
  })

  test("shrinks to fit the layout's box, from the master's size", async () => {
    const layout = shape('', { placeholder: title, extent: size(400, 58) })
    const styles = '<p:titleStyle><a:lvl1pPr><a:defRPr sz="4000"/></a:lvl1pPr></p:titleStyle>'
    const [shrunk] = await sizes(
      pptx(shape(slideRun('Safety first'), { placeholder: title }), { layout, styles }),
    )
    // In Calibri the line is about 12 ems long, and has 386 points.
    expect(shrunk).toBeGreaterThanOrEqual(2600)
    expect(shrunk).toBeLessThanOrEqual(3200)
  })

  test('shrinks in a box that does not wrap, and in a table', async () => {
    const run = slideRun('Safety first', 'sz="2000"')
    const table = `<a:tbl><a:tblGrid><a:gridCol w="2540000"/></a:tblGrid><a:tr h="406400"><a:tc><a:txBody><a:p>${run}</a:p></a:txBody></a:tc></a:tr></a:tbl>`
    const shrunk = await sizes(
      pptx(shape(run, { extent: size(200, 200), body: '<a:bodyPr wrap="none"/>' }) + table),
    )
    expect(shrunk.map((each) => each < 1700)).toEqual([true, true])
  })

  test('has less room in an ellipse than in its bounds', async () => {
    const inside = (outline) =>
      shape(slideRun('Safety first', 'sz="2000"'), {
        extent: `${size(200, 70)}<a:prstGeom prst="${outline}"/>`,
      })
    const [square, round] = await sizes(pptx(inside('rect') + inside('ellipse')))
    expect([square, round < 2000]).toEqual([2000, true])
  })

  test('is reported if it cannot fit at half size', async () => {
    const overflows = []
    const file = pptx(
      shape(slideRun('Roomy'), { extent: size(300, 300) }) +
        shape(slideRun('Go'), { extent: size(50, 30) }),
    )
    await translated(file, using({ Go: 'Hãy đi ngay bây giờ trước khi trời tối hẳn' }), {
      onOverflow: (unit) => overflows.push(unit),
    })
    expect(overflows).toEqual([1])
  })
})
