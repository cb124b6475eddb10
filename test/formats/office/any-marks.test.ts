import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { anyTranslator } from '../../translate/any-translation.ts'
import { note, odf, odp, ods, p, span } from './odf-files.ts'
import {
  docx,
  field,
  noteMark,
  paragraph,
  pptx,
  run,
  shape,
  size,
  slideRun,
  textBox,
  xlsx,
} from './ooxml-files.ts'
import { open, unzip } from './packages.ts'

const word = fc.constantFrom('ducks', 'fly ', ' south. ', 'They rest', ' ', '7', ' R&amp;D ', '😀')
const row = (piece) => fc.array(piece, { minLength: 1, maxLength: 8 }).map((all) => all.join(''))

/** Markup that wraps a word, wraps other markup, or stands alone. `@` becomes a unique id. */
function markup({ leaves, wrappers = [], fixed = [] }) {
  const leaf = fc.oneof(
    ...leaves.map((wrap) => word.map(wrap)),
    ...fixed.map((each) => fc.constant(each)),
  )
  const wrapped = wrappers.map((wrap) =>
    fc.array(leaf, { maxLength: 3 }).map((all) => wrap(all.join(''))),
  )
  return row(
    fc.oneof(
      { arbitrary: leaf, weight: 3 },
      ...wrapped.map((arbitrary) => ({ arbitrary, weight: 1 })),
    ),
  ).map((xml) => {
    let id = 0
    return xml.replaceAll('@', () => `kept${++id}.`)
  })
}

const wordMarkup = markup({
  leaves: [
    run,
    (text) => run(text, '<w:b/>'),
    (text) => run(text, '<w:vertAlign w:val="superscript"/>'),
    (text) => field('HYPERLINK @', text),
    (text) => field('REF @', text),
    (text) => field('SEQ @', text),
    (text) => `<w:ins w:id="1">${run(text)}</w:ins>`,
  ],
  wrappers: [
    (inner) => `<w:hyperlink w:anchor="@">${inner}</w:hyperlink>`,
    (inner) =>
      `<w:sdt><w:sdtPr><w:tag w:val="@"/></w:sdtPr><w:sdtContent>${inner}</w:sdtContent></w:sdt>`,
  ],
  fixed: [
    noteMark('@'),
    '<w:bookmarkStart w:name="@"/>',
    '<w:r><w:tab/></w:r>',
    '<w:r><w:br w:type="page" w:clear="@"/></w:r>',
    textBox(paragraph('Boxed', noteMark('@'))),
  ],
})
const slideMarkup = markup({
  leaves: [
    slideRun,
    (text) => slideRun(text, 'b="1"'),
    (text) => slideRun(`link${text}`, '', '<a:hlinkClick r:id="@"/>'),
  ],
  fixed: ['<a:br/>', '<a:fld id="@"><a:t>4</a:t></a:fld>'],
})
const cellMarkup = markup({
  leaves: ['', '<rPr><b/></rPr>', '<rPr><vertAlign val="superscript"/></rPr>'].map(
    (properties) => (text) => `<r>${properties}<t>${text}</t></r>`,
  ),
})
const openMarkup = markup({
  leaves: [
    (text) => text,
    (text) => `<text:bookmark-ref text:ref-name="@">${text}</text:bookmark-ref>`,
  ],
  wrappers: [(inner) => span('Bold', inner), (inner) => `<text:a xlink:href="@">${inner}</text:a>`],
  fixed: [
    note('A note').replace('n1', '@'),
    '<text:bookmark text:name="@"/>',
    '<text:tab/>',
    '<text:line-break/>',
    '<text:s/>',
  ],
})

const formats = {
  docx: wordMarkup.map((xml) => docx(`<w:p>${xml}</w:p>`)),
  pptx: slideMarkup.map((xml) => pptx(shape(xml, { extent: size(120, 40) }))),
  xlsx: cellMarkup.map((xml) => xlsx([[xml]])),
  odt: openMarkup.map((xml) => odf('text', p(xml))),
  odp: openMarkup.map((xml) => odp(p(xml), [120, 40])),
  ods: openMarkup.map((xml) => ods([[xml]])),
}
const translator = anyTranslator(['vịt', 'bay', '7', '.', '<b>', '&', '"', ']]>', '=1', '$&'])
const kept = (entries) =>
  (
    Object.values(entries)
      .join()
      .match(/kept\d+\./g) ?? []
  ).sort()
const runs = { numRuns: 40 }

describe.each(Object.entries(formats))('any %s paragraph', (name, files) => {
  test('is well formed and loses no link or note, whatever the words and alignment', async () => {
    const property = fc.asyncProperty(files, translator, async (file, translate) => {
      const document = await open(file)
      const translations = document.units.map(translate)
      const result = kept(await unzip(await document.write(translations)))
      // PowerPoint writes a link on each of its runs.
      expect(name === 'pptx' ? [...new Set(result)] : result).toEqual(kept(file))
      const both = await unzip(await document.write(translations, { bilingual: true }))
      expect([...new Set(kept(both))]).toEqual(kept(file))
      const notes = (entries) =>
        Object.values(entries)
          .join()
          .match(/footnoteReference|<text:note /g)
      expect(notes(both)).toEqual(notes(file))
    })
    await fc.assert(property, runs)
  })

  test('comes back as it was when its own units are written', async () => {
    const property = fc.asyncProperty(files, async (file) => {
      const document = await open(file)
      expect(await unzip(await document.write(structuredClone(document.units)))).toEqual(file)
    })
    await fc.assert(property, { numRuns: 10 })
  })
})
