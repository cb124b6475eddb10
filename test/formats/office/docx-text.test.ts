import { describe, expect, test } from 'vitest'
import { reverse } from '../text-files.ts'
import { docx, everyPlace, noteMark, paragraph, run, textBox, wordPart } from './ooxml-files.ts'
import { open, texts, textsOf, translated, using, values } from './packages.ts'
import { body, runsWith, shown, styles } from './docx-parts.ts'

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
