import { describe, expect, test } from 'vitest'
import { docx, paragraph, run, wordPart } from './ooxml-files.ts'
import { find, values } from './packages.ts'
import { body, styles } from './docx-parts.ts'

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
