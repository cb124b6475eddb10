import { describe, expect, test } from 'vitest'
import { always, shout } from '../text-files.ts'
import { chart, part, xlsx, xml } from './ooxml-files.ts'
import { find, texts, translated, using, values } from './packages.ts'

const fruit = using({
  Apple: 'Táo',
  apple: 'quả táo',
  Pear: 'Lê',
  Sweet: 'Ngọt',
  Big: 'Lớn',
  Large: 'Lớn',
  Item: 'Món',
  Price: 'Giá',
  Total: 'Tổng',
})
const strings = async (file, translate = fruit, options = {}) =>
  texts((await translated(file, translate, options))['xl/strings.xml'], 'si')
const table = (columns, attributes = '') =>
  part(
    'table',
    'xl/table.xml',
    xml(
      'table',
      `<tableColumns>${columns}</tableColumns>`,
      `displayName="Stock" ref="A1:B3" ${attributes}`,
    ),
  )

describe('cells', () => {
  test('of every kind of text are translated, and numbers, formulas and sheet names stay', async () => {
    const file = xlsx([
      [
        'Apple',
        '<c t="inlineStr"><is><t>Pear</t></is></c>',
        '<c t="str"><v>Sweet</v></c>',
        1250.5,
        '1,250.50',
        '=D1*2',
      ],
    ])
    const result = await translated(file, fruit)
    expect(texts(result['xl/strings.xml'], 'si')).toEqual(['Táo', '1,250.50'])
    expect(texts(result['xl/sheet.xml'], 'c')).toEqual(['0', 'Lê', 'Ngọt', '1250.5', '1', 'D1*20'])
    expect(result['xl/workbook.xml']).toBe(file['xl/workbook.xml'])
  })

  test('keep their rich text', async () => {
    const result = await translated(
      xlsx([['<r><t>Pay by </t></r><r><rPr><b/></rPr><t>Friday</t></r>']]),
    )
    expect(texts(result['xl/strings.xml'], 'r')).toEqual(['PAY BY ', 'FRIDAY'])
    expect(result['xl/strings.xml']).toMatch(/<b\/><\/rPr><t[^>]*>FRIDAY/)
  })

  test('stay text whatever the translation looks like', async () => {
    const result = await translated(
      xlsx([['Apple', '<c t="inlineStr"><is><t>Pear</t></is></c>']]),
      always('=1+1 _x000A_ <f>'),
    )
    expect(find(result['xl/sheet.xml'], 'f')).toEqual([])
    expect(values(result['xl/sheet.xml'], 'c', 't')).toEqual(['s', 'inlineStr'])
    expect(texts(result['xl/strings.xml'], 'si')).toEqual(['=1+1 _x005f_x000A_ <f>'])
  })

  test('hold both languages in a bilingual workbook', async () => {
    expect(await strings(xlsx([['Apple', 'Lena']]), fruit, { bilingual: true })).toEqual([
      'Apple / Táo',
      'Lena',
    ])
  })

  test('get a font that has their letters, and other fonts are left alone', async () => {
    const font = '<font><name val="Georgia"/><scheme val="minor"/></font>'
    const styles = part(
      'styles',
      'xl/styles.xml',
      xml('styleSheet', `<fonts>${font}${font}</fonts><cellXfs><xf fontId="1"/></cellXfs>`),
    )
    const result = (await translated(xlsx([['Apple']], { bookRelated: [styles] }), fruit))[
      'xl/styles.xml'
    ]
    expect([values(result, 'name', 'val'), find(result, 'scheme').length]).toEqual([
      ['Georgia', 'Times New Roman'],
      1,
    ])
  })
})

describe('formulas give the same results', () => {
  const rows = [
    ['Apple', 'Sweet'],
    ['Pear', 3],
  ]
  test.each([
    ['=COUNTA(A:B)', 'Táo Ngọt Lê'],
    ['=IF(A1="",0,LEN(A1))', 'Táo Ngọt Lê'],
    ['=IF(B2>1,"Apple","none")', 'Táo Ngọt Lê'],
    ['=A1&" is "&B1', 'Táo Ngọt Lê'],
    ['=VLOOKUP(A2,A1:B2,2,FALSE)', 'Táo Ngọt Lê'],
    ['=SUMIFS(B:B,A:A,A2,B:B,">="&B2)', 'Táo Ngọt Lê'],
    ['=IF(A1="apple",1,0)', 'Apple Ngọt Lê'],
    ['=COUNTIF(A:A,"<>Apple")', 'Apple Ngọt Lê'],
    ['=VLOOKUP("Pear",A1:B2,2,0)', 'Táo Ngọt Pear'],
    ['=_xlfn.SWITCH(A1,"Pear",1,0)', 'Táo Ngọt Pear'],
    ['=SUM(COUNTIF(A:A,{"Apple","Pear"}))', 'Apple Ngọt Pear'],
    ['=COUNTIF(A:A,"app*")', 'Apple Ngọt Pear'],
    ['=COUNTIF(A:A,"*"&B1)', 'Apple Sweet Pear'],
    ['=VLOOKUP(A2,A1:B2,2)', 'Apple Ngọt Pear'],
    ["=LEFT('Price list'!$A$2,2)", 'Táo Ngọt Pear'],
    ['=ISNUMBER(SEARCH("ee",B1))', 'Táo Sweet Lê'],
    ['=INDIRECT(A1&"!B2")', 'Apple Ngọt Lê'],
    ['=MYMACRO(1:1)', 'Apple Sweet Lê'],
    ['=LEFT(Other!A1,2)', 'Táo Ngọt Lê'],
  ])('%s leaves %s', async (formula, expected) => {
    const file = xlsx([...rows, [0, 0, formula]])
    const result = await translated(file, fruit)
    expect(texts(result['xl/strings.xml'], 'si').join(' ')).toBe(expected)
    expect(result['xl/sheet.xml']).toBe(file['xl/sheet.xml'])
  })

  test('through other formulas, names and shared formulas', async () => {
    expect(await strings(xlsx([['Apple', ['=A1', 'Apple'], '=LEFT(B1)', 'Pear']]))).toEqual([
      'Apple',
      'Lê',
    ])
    expect(
      await strings(
        xlsx([['Apple', 'Pear', ['=A1&B1', 'ApplePear'], '=COUNTIF(C:C,E1)', 'Sweet', 'Big']]),
      ),
    ).toEqual(['Apple', 'Pear', 'Sweet', 'Lớn'])
    const book = `<definedNames><definedName name="First">'Price list'!$A$1</definedName></definedNames>`
    expect(await strings(xlsx([['Apple', 'Pear', '=MID(first,1,2)']], { book }))).toEqual([
      'Apple',
      'Lê',
    ])
    const shared = [
      ['Apple', '<c><f t="shared" ref="B1:B2" si="0">CODE(A1)</f></c>'],
      ['Pear', '<c><f t="shared" si="0"/></c>'],
      ['Sweet'],
    ]
    expect(await strings(xlsx(shared))).toEqual(['Apple', 'Pear', 'Ngọt'])
  })

  test('because keys that were equal stay equal, and different ones different', async () => {
    const keys = [['Apple'], ['apple'], ['Big'], ['Large']]
    expect(await strings(xlsx(keys))).toEqual(['Táo', 'quả táo', 'Lớn', 'Lớn'])
    expect(await strings(xlsx([...keys, [0, '=COUNTIF(A:A,A1)']]))).toEqual([
      'Táo',
      'Táo',
      'Lớn',
      'Lớn (Large)',
    ])
  })

  test.each(['> táo', 'táo?'])('because no key becomes %s', async (text) => {
    expect(await strings(xlsx([['Apple', '=COUNTIF(A:A,A1)']]), always(text))).toEqual(['Apple'])
  })

  test('and their stored results are brought up to date', async () => {
    const result = await translated(xlsx([['Apple', ['=A1', 'Apple']]]), fruit)
    expect(texts(result['xl/sheet.xml'], 'v')).toEqual(['0', 'Táo'])
    expect(result['xl/workbook.xml']).toContain('<calcPr fullCalcOnLoad="1"/>')
  })

  test.each([
    [
      '<dataValidation type="list" sqref="A1"><formula1>"Apple, Pear"</formula1></dataValidation>',
      'Apple Pear',
    ],
    [
      '<dataValidation type="list" sqref="C1"><formula1>$A$1:$A$2</formula1></dataValidation>',
      'Táo Lê',
    ],
    [
      '<conditionalFormatting sqref="A1:A2"><cfRule type="cellIs"><formula>"Pear"</formula></cfRule></conditionalFormatting>',
      'Táo Pear',
    ],
    [
      '<x14:conditionalFormatting><x14:cfRule><xm:f>SEARCH("p",A1)</xm:f></x14:cfRule><xm:sqref>A1:A2</xm:sqref></x14:conditionalFormatting>',
      'Apple Pear',
    ],
  ])('as does the rule %s', async (sheet, expected) => {
    expect((await strings(xlsx([['Apple'], ['Pear']], { sheet }))).join(' ')).toBe(expected)
  })
})

describe('copies of cell text agree with the cells', () => {
  test('in a table, whose heading stays if a formula names it', async () => {
    const related = [
      table('<tableColumn name="Item" totalsRowLabel="Total"/><tableColumn name="Price"/>'),
    ]
    const result = await translated(
      xlsx(
        [
          ['Item', 'Price'],
          ['Apple', 2],
          ['Total', '=SUM(Stock[[#Data],[Price]])'],
        ],
        { related },
      ),
      fruit,
    )
    expect(texts(result['xl/strings.xml'], 'si')).toEqual(['Món', 'Price', 'Táo', 'Tổng'])
    expect(result['xl/table.xml']).toContain(
      'name="Món" totalsRowLabel="Tổng"/><tableColumn name="Price"',
    )
  })

  test('in a table whose headings would translate alike', async () => {
    const result = await translated(
      xlsx([['Big', 'Large']], {
        related: [table('<tableColumn name="Big"/><tableColumn name="Large"/>')],
      }),
      fruit,
    )
    expect(values(result['xl/table.xml'], 'tableColumn', 'name')).toEqual(['Lớn', 'Lớn (Large)'])
    expect(texts(result['xl/strings.xml'], 'si')).toEqual(['Lớn', 'Lớn (Large)'])
  })

  test('in pivot caches, filters and charts', async () => {
    const fields =
      '<cacheField name="Item"><sharedItems><s v="Apple"/></sharedItems></cacheField><cacheField name="Price"/><cacheField name="Tax" formula="Price*0.1"/>'
    const cache = part(
      'pivotCacheDefinition',
      'xl/cache.xml',
      xml('pivotCacheDefinition', `<cacheSource type="worksheet"/>${fields}`),
    )
    const drawing = part('drawing', 'xl/drawing.xml', xml('wsDr', ''), chart('Price'))
    const result = await translated(
      xlsx(
        [
          ['Item', 'Price'],
          ['Apple', 2],
        ],
        { sheet: '<filter val="APPLE"/>', related: [drawing], bookRelated: [cache] },
      ),
      fruit,
    )
    expect(texts(result['xl/strings.xml'], 'si')).toEqual(['Món', 'Price', 'Táo'])
    expect([
      values(result['xl/cache.xml'], 'cacheField', 'name'),
      values(result['xl/cache.xml'], 's', 'v'),
    ]).toEqual([['Món', 'Price', 'Tax'], ['Táo']])
    expect([
      values(result['xl/sheet.xml'], 'filter', 'val'),
      texts(result['charts/chart.xml'], 'c:v')[0],
    ]).toEqual([['Táo'], 'Price'])
  })
})

test('headers keep their codes, notes their author, and a title that grows too long its English', async () => {
  const sheet =
    '<dataValidation promptTitle="Size" prompt="Pick_x000a_One"/><oddFooter>&amp;L&amp;"Arial,Bold"Fish &amp;&amp; chips&amp;RPage &amp;P of &amp;N</oddFooter>'
  const notes = part(
    'comments',
    'xl/notes.xml',
    xml(
      'comments',
      '<authors><author>Lena</author></authors><comment authorId="0"><text><r><rPr><b/></rPr><t>Lena:</t></r><r><t>\nCheck this</t></r></text></comment>',
    ),
  )
  const overflows = []
  const translate = (unit) => (unit.text === 'Size' ? always('cỡ '.repeat(11))(unit) : shout(unit))
  const result = await translated(xlsx([], { sheet, related: [notes] }), translate, {
    onOverflow: (unit) => overflows.push(unit),
  })
  expect(texts(result['xl/sheet.xml'], 'oddFooter')).toEqual([
    '&L&"Arial,Bold"FISH && CHIPS&RPAGE &P OF &N',
  ])
  expect(result['xl/sheet.xml']).toContain('promptTitle="Size" prompt="PICK_x000a_ONE"')
  expect([texts(result['xl/notes.xml'], 'text'), overflows]).toEqual([['Lena:\nCHECK THIS'], [0]])
})

test('a mention in a threaded comment still points at its name', async () => {
  const thread =
    '<ThreadedComments xmlns="http://schemas.microsoft.com/office/spreadsheetml/2018/threadedcomments"><threadedComment><text>Ask @Lena</text><mentions><mention startIndex="4" length="5"/></mentions></threadedComment></ThreadedComments>'
  const result = await translated(
    xlsx([], { related: [part('threadedComment', 'xl/thread.xml', thread)] }),
    always('Hãy hỏi @Lena'),
  )
  expect(result['xl/thread.xml']).toContain(
    '<text>Hãy hỏi @Lena</text><mentions><mention startIndex="8"',
  )
})
