import { describe, expect, test } from 'vitest'
import { textOf } from '../../../src/core/formats/xml-tree.ts'
import { shout } from '../text-files.ts'
import { docx, field, noteMark, paragraph, textBox, wordPart } from './ooxml-files.ts'
import { find, texts, values } from './packages.ts'
import { body, control, shown } from './docx-parts.ts'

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
