import { describe, expect, test } from 'vitest'
import { child, textOf } from '../../../src/core/formats/xml-tree.ts'
import { reverse, shout } from '../text-files.ts'
import {
  docx,
  everyPlace,
  field,
  fieldStart,
  noteMark,
  paragraph,
  run,
  sign,
  textBox,
  wordPart,
} from './ooxml-files.ts'
import { find, open, texts, textsOf, translated, using, values } from './packages.ts'

const body = async (...args) => (await translated(...args))['word/document.xml']
const shown = (xml) => find(xml, 'w:p').map((p) => texts(xml.slice(p.start, p.end), 'w:t').join(''))
const runsWith = (xml, name) =>
  find(xml, 'w:r')
    .filter((r) => child(r, 'w:rPr', name))
    .map(textOf)
const styles = (content) => wordPart('styles', 'w:styles', content)
const control = (settings, content) =>
  `<w:sdt><w:sdtPr>${settings}</w:sdtPr><w:sdtContent>${content}</w:sdtContent></w:sdt>`

describe('text', () => {
  test('is found in every part, and the other entries stay as they were', async () => {
    const file = everyPlace('The gate is shut.')
    const result = await translated(file)
    expect(Object.keys(result)).toEqual(Object.keys(file))
    expect(
      Object.values(result)
        .join()
        .match(/the gate is shut/gi),
    ).toEqual(Array(8).fill('THE GATE IS SHUT'))
    for (const name in file)
      if (!String(file[name]).includes('gate')) expect(result[name]).toEqual(file[name])
  })

  test('is one sentence across runs, proofing marks and soft hyphens', async () => {
    const file = docx(
      paragraph(
        run('The deli', '<w:lang w:val="en-GB"/>'),
        '<w:proofErr w:type="spellStart"/>',
        '<w:r><w:softHyphen/></w:r>',
        'very arrives on ',
        run('Friday', '<w:b/>'),
        '.',
      ),
    )
    expect((await open(file)).units).toEqual([
      {
        text: 'The delivery arrives on Friday.',
        marks: [{ kind: 'style', id: 0, start: 24, end: 30 }],
      },
    ])
  })

  test('takes bold, links and note marks with it when words move', async () => {
    const xml = await body(
      docx(
        paragraph(
          run('Ring', '<w:b/>'),
          noteMark(1),
          ' the ',
          `<w:hyperlink r:id="h">${run('office', '<w:u/>')}</w:hyperlink>`,
          ' desk today',
        ),
      ),
      reverse,
    )
    expect(shown(xml)).toEqual(['today desk office the Ring'])
    expect([runsWith(xml, 'w:b'), runsWith(xml, 'w:u'), texts(xml, 'w:hyperlink')]).toEqual([
      ['Ring'],
      ['office'],
      ['office'],
    ])
    expect(values(xml, 'w:footnoteReference', 'w:id')).toEqual(['1'])
  })

  test('is whole across a line break that only balances it', async () => {
    const file = docx(
      paragraph('Annual report of', '<w:r><w:br/></w:r>', 'Harbour Lines') +
        paragraph('Lena', '<w:r><w:br/></w:r>', 'Hanoi'),
    )
    expect(await textsOf(file)).toEqual(['Annual report of Harbour Lines', 'Lena\nHanoi'])
    const xml = await body(
      file,
      using({ 'Annual report of Harbour Lines': 'Báo cáo năm của Harbour Lines' }),
    )
    expect(texts(xml, 'w:r').slice(0, 3)).toEqual(['Báo cáo năm của', '', 'Harbour Lines'])
  })

  test('includes its drop cap', async () => {
    const cap = paragraph(
      '<w:pPr><w:framePr w:dropCap="drop"/></w:pPr>',
      run('O', '<w:sz w:val="90"/>'),
    )
    const xml = await body(docx(cap + paragraph('nce more')), using({ 'Once more': 'Một lần nữa' }))
    expect([shown(xml), runsWith(xml, 'w:sz')]).toEqual([['M', 'ột lần nữa'], ['M']])
  })

  test('leaves out typed note marks, and keeps page breaks and blanks to fill in', async () => {
    const raised = '<w:vertAlign w:val="superscript"/>'
    const file = docx(
      paragraph(
        'Sales',
        run('2', raised),
        ' on the 4',
        run('th', raised),
        run('     ', '<w:u/>'),
        'rose',
        '<w:r><w:br w:type="page"/></w:r>',
        'Next',
      ),
    )
    expect(await textsOf(file)).toEqual(['Sales on the 4th\trose\nNext'])
    const xml = await body(file)
    expect([
      runsWith(xml, 'w:vertAlign'),
      runsWith(xml, 'w:u'),
      values(xml, 'w:br', 'w:type'),
    ]).toEqual([['2'], ['     '], ['page']])
  })

  test('does not include hidden text, code, symbols or equations', async () => {
    const code = styles('<w:style w:styleId="C"><w:name w:val="Verbatim Char"/></w:style>')
    const content = paragraph(
      'Run ',
      run('make', '<w:rStyle w:val="C"/>'),
      run('secret', '<w:vanish/>'),
      ' on ',
      '<m:oMath><m:r><m:t>x</m:t></m:r></m:oMath>',
      run('a', '<w:rFonts w:ascii="Symbol"/>'),
    )
    expect(texts(await body(docx(content, code)), 'w:p')).toEqual(['RUN makesecret ON xa'])
  })

  test('is found in both branches of alternate content, descriptions and list labels', async () => {
    const box = textBox(paragraph('Boxed'))
    const either = (a, b) =>
      `<mc:AlternateContent><mc:Choice>${a}</mc:Choice><mc:Fallback>${b}</mc:Fallback></mc:AlternateContent>`
    const picture =
      '<w:r><w:drawing><wp:docPr descr="A red boat" title="boat.png"/></w:drawing></w:r>'
    const numbering = wordPart(
      'numbering',
      'w:numbering',
      '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:lvlText w:val="Chapter %1"/></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>',
    )
    const result = await translated(
      docx(
        paragraph(
          '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>',
          'Host',
          picture,
          either(box, box),
          either(run('new'), run('old')),
        ),
        numbering,
      ),
    )
    expect(texts(result['word/document.xml'], 'w:t')).toEqual([
      'HOST',
      'BOXED',
      'BOXED',
      'NEW',
      'OLD',
    ])
    expect(result['word/document.xml']).toContain('descr="A RED BOAT" title="boat.png"')
    expect(result['word/numbering.xml']).toContain('"CHAPTER %1"')
  })

  test.each([
    [
      'Strict namespaces',
      (xml) =>
        xml.replace(
          /schemas\.openxmlformats\.org\/(?!package|markup)(\w+)\/2006/g,
          'purl.oclc.org/ooxml/$1',
        ),
    ],
    ['other prefixes', (xml) => xml.replace(/\bw:/g, 'ns0:').replace('xmlns:w=', 'xmlns:ns0=')],
    ['indented XML', (xml) => xml.replace(/>(<w:(p|r|t)\b)/g, '>\r\n  $1')],
    [
      'UTF-16',
      (xml) => new Uint8Array(Buffer.from(`\ufeff${xml.replace('UTF-8', 'UTF-16')}`, 'utf16le')),
    ],
  ])('is the same in a file with %s', async (_, change) => {
    const file = docx(paragraph('The café is ', run('shut', '<w:b/>')))
    for (const name in file) if (/\.(xml|rels)$/.test(name)) file[name] = change(file[name])
    const result = await translated(file)
    expect((await open(result)).units).toEqual([
      { text: 'THE CAFÉ IS SHUT', marks: [{ kind: 'style', id: 0, start: 12, end: 16 }] },
    ])
    expect(result['word/document.xml'].includes('<w:')).toBe(
      String(result['word/document.xml']).includes('xmlns:w='),
    )
  })
})

describe('fields', () => {
  test('keep their instructions and results, wherever they move', async () => {
    const xml = await body(
      docx(
        paragraph(
          'Page ',
          fieldStart('PA', 'GE'),
          '7',
          sign('end'),
          ' by ',
          `<w:fldSimple w:instr="AUTHOR">${run('Lena')}</w:fldSimple>`,
        ),
      ),
      (unit) => shout(reverse(unit)),
    )
    expect(shown(xml)).toEqual(['Lena BY 7 PAGE'])
    expect([texts(xml, 'w:instrText'), values(xml, 'w:fldChar', 'w:fldCharType')]).toEqual([
      ['PA', 'GE'],
      ['begin', 'separate', 'end'],
    ])
  })

  test('that are links or cross-references show translated words', async () => {
    const file = docx(
      paragraph(
        'See ',
        field('REF _Ref1 \\h', 'Safety rules'),
        ' or ',
        field('HYPERLINK "https://a.example"', 'ask us'),
      ),
    )
    expect(await textsOf(file)).toEqual(['Safety rules', 'See Safety rules or ask us'])
    expect(texts(await body(file), 'w:p')).toEqual([
      'SEE REF _Ref1 \\hSAFETY RULES OR HYPERLINK "https://a.example"ASK US',
    ])
  })

  test('may span paragraphs: a table of contents is translated, a bibliography is not', async () => {
    const entry = (title) =>
      `<w:hyperlink w:anchor="a">${run(title)}<w:r><w:tab/></w:r>${field('PAGEREF a', '3')}</w:hyperlink>`
    const contents =
      paragraph(fieldStart('TOC'), entry('Start')) + paragraph(entry('End'), sign('end'))
    const sources =
      paragraph(fieldStart('BIBLIOGRAPHY'), 'Sea Birds') +
      paragraph('Tides') +
      paragraph(sign('end'))
    const xml = await body(docx(contents + sources + paragraph('After')))
    expect(shown(xml)).toEqual(['START3', 'END3', 'Sea Birds', 'Tides', '', 'AFTER'])
    expect(
      values(xml, 'w:fldChar', 'w:fldCharType')
        .map((type) => type[0])
        .join(''),
    ).toBe('bsbsebseebse')
  })

  test('still find a heading, whose bookmark covers all of it', async () => {
    const xml = await body(
      docx(paragraph('<w:bookmarkStart w:id="1"/>', 'Safety rules', '<w:bookmarkEnd w:id="1"/>')),
      reverse,
    )
    expect(xml).toMatch(
      /<w:p><w:bookmarkStart w:id="1"\/><w:r>.*rules Safety.*<w:bookmarkEnd w:id="1"\/><\/w:p>/,
    )
  })
})

test('tracked insertions are translated and stay tracked, and deleted text stays', async () => {
  const inserted = `<w:ins w:id="1" w:author="Lena">${run('very ')}${run('late', '<w:b/>')}</w:ins>`
  const xml = await body(
    docx(
      paragraph(
        'The ferry is ',
        '<w:del w:id="2"><w:r><w:delText>early</w:delText></w:r></w:del>',
        inserted,
        ' today',
      ),
    ),
  )
  expect([texts(xml, 'w:ins'), texts(xml, 'w:del')]).toEqual([['VERY', 'LATE'], ['early']])
  expect(new Set(values(xml, 'w:ins', 'w:id')).size).toBe(2)
})

test('content controls keep their translation when Word opens them', async () => {
  const binding = '<w:dataBinding w:xpath="/title"/><w:text/>'
  const file = docx(
    control(binding, paragraph('Year plan')) +
      paragraph(
        'By ',
        control(binding, run('LENA')),
        ' on ',
        control('<w:date/>', run('May 4')),
        ' as ',
        control(
          '<w:dropDownList><w:listItem w:displayText="draft" w:value="d"/></w:dropDownList>',
          run('draft'),
        ),
      ),
  )
  const xml = await body(file)
  expect(texts(xml, 'w:sdtContent')).toEqual(['YEAR PLAN', 'LENA', 'May 4', 'DRAFT'])
  expect(find(xml, 'w:sdtPr').map((each) => Boolean(child(each, 'w:dataBinding')))).toEqual([
    false,
    true,
    false,
    false,
  ])
  expect(xml).toContain('w:displayText="DRAFT" w:value="d"')
})

describe('language and fonts', () => {
  test('runs become Vietnamese, with properties in the order that Word needs', async () => {
    const xml = await body(
      docx(
        paragraph(
          run(
            'Hello',
            '<w:rStyle w:val="S"/><w:rFonts w:ascii="Georgia"/><w:b/><w:lang w:val="en-US"/><w:specVanish/>',
          ),
        ),
      ),
    )
    expect(find(xml, 'w:rPr')[0].children.map(({ name }) => name)).toEqual([
      'w:rStyle',
      'w:rFonts',
      'w:b',
      'w:lang',
      'w:specVanish',
    ])
    expect(values(xml, 'w:lang', 'w:val')).toEqual(['vi-VN'])
  })

  test.each([
    ['w:ascii="Arial" w:hAnsi="Arial"', undefined],
    ['w:ascii="Georgia" w:hAnsi="Georgia"', 'Times New Roman'],
    ['w:ascii="Arial Narrow" w:hAnsi="Arial Narrow"', 'Calibri'],
    ['w:ascii="Verdana" w:hAnsi="SimSun"', 'Verdana'],
    ['w:ascii="Tahoma" w:hAnsi="Tahoma" w:hint="eastAsia"', 'Tahoma'],
    ['w:ascii="House" w:hAnsi="House"', undefined],
    ['w:ascii="Unheard Of" w:hAnsi="Unheard Of"', 'Arial'],
  ])('an inherited font of %s is overridden by %s', async (fonts, expected) => {
    const sheet = styles(
      `<w:style w:styleId="A"><w:rPr><w:rFonts ${fonts}/></w:rPr></w:style><w:style w:type="paragraph" w:default="1" w:styleId="B"><w:basedOn w:val="A"/></w:style>`,
    )
    const table = wordPart(
      'fontTable',
      'w:fonts',
      '<w:font w:name="House"><w:sig w:csb0="0000019F"/></w:font>',
    )
    const xml = await body(docx(paragraph('Hello'), sheet, table))
    expect(values(xml, 'w:rFonts', 'w:hAnsi')).toEqual(expected ? [expected] : [])
  })
})

describe('a bilingual document', () => {
  const both = (file) => body(file, shout, { bilingual: true })

  test('follows each untouched original with its translation, and repeats no note or counter', async () => {
    const original = paragraph(
      'Figure ',
      field('SEQ Figure', '1'),
      ' is a map',
      noteMark(1),
      ' on page ',
      field('PAGE', '2'),
    )
    const xml = await both(docx(original + paragraph('42')))
    expect(xml).toContain(original)
    expect(shown(xml)).toEqual(['Figure 1 is a map on page 2', 'FIGURE 1 IS A MAP ON PAGE 2', '42'])
    expect([find(xml, 'w:footnoteReference').length, texts(xml, 'w:instrText')]).toEqual([
      1,
      ['SEQ Figure', 'PAGE', 'PAGE'],
    ])
  })

  test('keeps list numbers, and ends pages and sections after the translation', async () => {
    const numbering = wordPart('numbering', 'w:numbering', '<w:num w:numId="1"/>')
    const properties = '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr><w:sectPr/></w:pPr>'
    const xml = await both(
      docx(paragraph(properties, 'Last', '<w:r><w:br w:type="page"/></w:r>'), numbering),
    )
    expect(values(xml, 'w:numId', 'w:val')).toEqual(['1', '0'])
    expect(find(xml, 'w:sectPr', 'w:br').map((each) => textOf(each.parent.parent))).toEqual([
      'LAST',
      'LAST',
    ])
  })

  test('has both languages in a text box, and one line in a plain control', async () => {
    const xml = await both(
      docx(paragraph('Host', textBox(paragraph('Box'))) + control('<w:text/>', paragraph('Title'))),
    )
    expect(texts(xml, 'w:t')).toEqual(['Host', 'Box', 'BOX', 'HOST', 'Title', ' / ', 'TITLE'])
  })
})
