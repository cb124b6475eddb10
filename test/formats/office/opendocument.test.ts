import { describe, expect, test } from 'vitest'
import { always, reverse, shout } from '../text-files.ts'
import { formula, note, odf, odp, ods, p, span, style } from './odf-files.ts'
import { find, open, texts, textsOf, translated, using, values } from './packages.ts'

const content = async (...args) => (await translated(...args))['content.xml']

/** The text properties of the span around some words. */
function looks(xml, words) {
  const name = find(xml, 'text:span').find((each) => each.children[0].text === words).attributes[
    'text:style-name'
  ]
  return find(xml, 'style:style').find((each) => each.attributes['style:name'] === name).children[0]
    .attributes
}

describe('a text document', () => {
  test('has its notes, comments, frames, headers, descriptions and charts translated', async () => {
    const words = 'Low tide'
    const frame = `<draw:frame><draw:text-box>${p(words)}</draw:text-box><svg:desc>${words}</svg:desc></draw:frame>`
    const manifest =
      '<manifest:file-entry manifest:full-path="Object 1/" manifest:media-type="application/vnd.oasis.opendocument.chart"/>'
    const file = odf(
      'text',
      p(`${words}${note(words)}<office:annotation>${p(words)}</office:annotation>${frame}`),
      { master: `<style:header>${p(words)}</style:header>`, manifest },
    )
    const source =
      '<table:table-cell><draw:g><svg:desc>Tides.A1</svg:desc></draw:g></table:table-cell>'
    file['Object 1/content.xml'] = odf('chart', p(words) + source)['content.xml']
    const result = await translated(file)
    expect(
      Object.values(result)
        .join()
        .match(/low tide/gi),
    ).toEqual(Array(7).fill('LOW TIDE'))
    expect(result['Object 1/content.xml']).toContain(p('LOW TIDE') + source)
    expect(looks(result['styles.xml'], 'LOW TIDE')).toEqual({
      'fo:language': 'vi',
      'fo:country': 'VN',
    })
  })

  test('keeps deleted text, fields and the display of numbers', async () => {
    const deleted = `<text:tracked-changes><text:deletion>${p('gone')}</text:deletion></text:tracked-changes>`
    const number = `<table:table-cell office:value-type="currency">${p('4 dollars')}</table:table-cell>`
    expect(
      texts(
        await content(odf('text', deleted + p('due <text:date>May 4</text:date>') + number)),
        'text:p',
      ),
    ).toEqual(['gone', 'DUE May 4', '4 dollars'])
  })

  test('is one sentence across spans that differ only in their editing session', async () => {
    const automatic = style('T1', 'text', 'officeooo:rsid="001"')
    const { units } = await open(
      odf('text', p(`The deli${span('T1', 'very')}\n  is<text:s text:c="2"/>late`), { automatic }),
    )
    expect(units).toEqual([{ text: 'The delivery is  late', marks: [] }])
  })

  test('takes bold, links and notes along when words move', async () => {
    const xml = await content(
      odf(
        'text',
        p(
          `${span('Bold', 'Ring')}${note('1')} the <text:a xlink:href="u">office</text:a> desk today`,
        ),
      ),
      reverse,
    )
    expect(texts(xml, 'text:p')[0].replace('11', '')).toBe('today desk office the Ring')
    expect(values(xml, 'text:note', 'text:id')).toEqual(['n1'])
    expect(looks(xml, 'Ring')).toMatchObject({ 'fo:font-weight': 'bold', 'fo:language': 'vi' })
    expect(xml).toContain('<text:a xlink:href="u">office</text:a>')
  })

  test('keeps the spaces and tabs of a translation', async () => {
    expect(await textsOf(await translated(odf('text', p('Go')), always('a   b\t c')))).toEqual([
      'a   b\t c',
    ])
  })

  test('gets a font that has its letters', async () => {
    const common = style('Body', 'paragraph', `fo:font-family="'Book Antiqua'"`)
    const xml = await content(odf('text', '<text:p text:style-name="Body">Go</text:p>', { common }))
    expect(looks(xml, 'GO')['fo:font-family']).toBe("'Times New Roman'")
  })

  test('when bilingual, repeats no note, id or heading number', async () => {
    const xml = await content(
      odf('text', `<text:h xml:id="a" text:outline-level="1">Tides${note('Daily')}</text:h>`),
      shout,
      { bilingual: true },
    )
    expect(texts(xml, 'text:h')).toEqual(['Tides1DailyDAILY', 'TIDES'])
    expect(find(xml, 'text:h')[1].attributes).toEqual({
      'text:outline-level': '1',
      'text:is-list-header': 'true',
    })
  })
})

test('slide text shrinks only when it outgrows its box', async () => {
  const longer = always('An toàn là trên hết ở mọi nơi')
  const sizeIn = async (box) =>
    looks(await content(odp(p('Safety first'), box), longer), 'An toàn là trên hết ở mọi nơi')[
      'fo:font-size'
    ]
  expect(await sizeIn([170, 200])).toBeUndefined()
  expect(parseFloat(await sizeIn([170, 24]))).toBeLessThan(14)
})

describe('a spreadsheet', () => {
  const fruit = using({ Apple: 'Táo', Pear: 'Lê', Big: 'Lớn', Large: 'Lớn' })
  const cells = async (file, options) =>
    texts(await content(file, fruit, options), 'text:p').join(' ')

  test.each([
    ['COUNTA([.A1:.A2])', 'Táo Lê 1 kg'],
    ['COUNTIF([.A1:.A2];"Pear")', 'Táo Pear 1 kg'],
    ["LEFT([$'Price list'.$A$1];2)", 'Apple Lê 1 kg'],
    ['VLOOKUP([.A1];[.A1:.A2];1;FALSE())', 'Táo Lê 1 kg'],
  ])('with %s becomes %s', async (text, expected) => {
    expect(await cells(ods([['Apple'], ['Pear', formula(text)]]))).toBe(expected)
  })

  test('counts repeated cells when it follows a reference', async () => {
    const gap = '<table:table-cell table:number-columns-repeated="3"/>'
    expect(await cells(ods([[gap, 'Apple', 'Pear', formula('CODE([.E1])')]]))).toBe('Táo Pear 1 kg')
  })

  test('keeps the choices of a list, and keys apart', async () => {
    const rule = (list) =>
      `<table:content-validation table:condition='of:cell-content-is-in-list(${list})' table:base-cell-address="'Price list'.A1"/>`
    expect(await cells(ods([['Apple', 'Pear']], rule('"Apple";"Plum"')))).toBe('Apple Lê')
    expect(await cells(ods([['Big', 'Large']], rule('[.$A$1:.$B$1]')))).toBe('Lớn Lớn (Large)')
  })

  test('keeps text as text, in one language or both', async () => {
    expect(
      values(await content(ods([['Apple']]), always('=1+1')), 'table:table-cell', 'table:formula'),
    ).toEqual([undefined])
    expect(await cells(ods([['Apple']]), { bilingual: true })).toBe('Apple / Táo')
  })
})
