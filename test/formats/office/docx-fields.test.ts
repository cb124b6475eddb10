import { describe, expect, test } from 'vitest'
import { child } from '../../../src/core/formats/xml-tree.ts'
import { reverse, shout } from '../text-files.ts'
import { docx, field, fieldStart, paragraph, run, sign } from './ooxml-files.ts'
import { find, texts, textsOf, values } from './packages.ts'
import { body, control, shown } from './docx-parts.ts'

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
