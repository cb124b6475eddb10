import { Uint8ArrayWriter, TextReader, ZipWriter } from '@zip.js/zip.js'
import fc from 'fast-check'
import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { readGlossary, writeGlossary } from '../../src/core/translate/glossary/glossary-file.ts'
import { readTmx, writeTmx } from '../../src/core/translate/memory/tmx.ts'

const terms = [
  { english: 'invoice', vietnamese: 'hóa đơn' },
  { english: 'purchase order', vietnamese: 'đơn đặt hàng' },
  { english: 'Dropbox', vietnamese: '' },
]
const clean = 'English,Vietnamese\ninvoice,hóa đơn\npurchase order,đơn đặt hàng\nDropbox,\n'
const body = clean.slice(clean.indexOf('\n') + 1)

test.each([
  ['a clean file', clean],
  ['semicolons', clean.replaceAll(',', ';')],
  ['tabs and CRLF', clean.replaceAll(',', '\t').replaceAll('\n', '\r\n')],
  ['a byte order mark', `\ufeff${clean}`],
  ['UTF-16', iconv.encode(clean, 'utf16le', { addBOM: true })],
  ['Excel’s separator hint', `sep=;\n${clean.replaceAll(',', ';')}`],
  ['a title row', `Words for the sales team, 2027\n\n${clean}`],
  ['a title row and no header', `Sales glossary,\n${body}`],
  ['no header', body],
  ['a code fence', `\`\`\`csv\n${body}\`\`\`\n`],
  ['control characters', clean.replace('hóa đơn', '\x1b[32mhóa đơn\x1b[0m\0')],
  ['empty rows', `\n,\n${clean.replaceAll('\n', '\n\n,\n')}`],
  [
    'spaces, quotes and decomposed accents',
    clean.replace('invoice,hóa đơn', ' invoice , "hóa  đơn"').normalize('NFD'),
  ],
  ['a row twice', `${clean}Invoice,hóa đơn\n`],
  [
    'numbers, notes and Vietnamese first',
    'STT;Tiếng Việt;Tiếng Anh;Ghi chú\n1;hóa đơn;invoice;x\n2;đơn đặt hàng;purchase order\n3;;Dropbox',
  ],
  ['the same with no header', '1;hóa đơn;invoice\n2;đơn đặt hàng;purchase order\n3;;Dropbox'],
])('a glossary is read with %s', async (_, content) => {
  expect(await readGlossary(Buffer.from(content), 'csv')).toEqual(terms)
})

test('a document is not taken for a glossary', async () => {
  await expect(readGlossary(Buffer.from('%PDF-1.7'), 'pdf')).rejects.toThrow('.xlsx or .csv')
})

async function workbook(rows) {
  const namespace = 'http://schemas.openxmlformats.org'
  const cells = (row, r) =>
    row.map((text, c) => `<c r="${'AB'[c]}${r}" t="inlineStr"><is><t>${text}</t></is></c>`).join('')
  const parts = {
    'xl/workbook.xml': `<workbook xmlns="${namespace}/spreadsheetml/2006/main" xmlns:r="${namespace}/officeDocument/2006/relationships"><sheets><sheet name="Terms" sheetId="1" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships xmlns="${namespace}/package/2006/relationships"><Relationship Id="a" Type="${namespace}/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    'xl/worksheets/sheet1.xml': `<worksheet xmlns="${namespace}/spreadsheetml/2006/main"><sheetData>${Object.entries(
      rows,
    )
      .map(([r, row]) => `<row r="${r}">${cells(row, r)}</row>`)
      .join('')}</sheetData></worksheet>`,
  }
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false })
  for (const [name, xml] of Object.entries(parts)) await zip.add(name, new TextReader(xml))
  return zip.close()
}

test('a workbook is read, and its conflicts are named by its own row numbers', async () => {
  const rows = {
    2: ['Our words'],
    4: ['EN', 'VI'],
    5: ['invoice', 'hóa đơn'],
    7: ['purchase order', 'đơn đặt hàng'],
    8: ['Dropbox'],
  }
  expect(await readGlossary(await workbook(rows), 'xlsx')).toEqual(terms)
  const conflicting = await workbook({ ...rows, 9: ['Invoice', 'phiếu'] })
  await expect(readGlossary(conflicting, 'xlsx')).rejects.toThrow(
    /"hóa đơn" in row 5 but "phiếu" in row 9/,
  )
})

test('an exported glossary holds no formula, and reads back the same', async () => {
  const risky = [...terms, { english: '=cmd, "x"', vietnamese: '@tên; khác' }]
  const csv = writeGlossary(risky)
  expect(csv).not.toMatch(/(^|,)"?[=@]/m)
  expect(await readGlossary(Buffer.from(csv), 'csv')).toEqual(risky)
})

test('TMX is read across language codes and inline tags', () => {
  const tmx = `<?xml version="1.0" encoding="UTF-16"?><!DOCTYPE tmx SYSTEM "tmx14.dtd"><tmx version="1.4"><header/><body>
    <tu><tuv xml:lang="vi-VN"><seg>Bấm <bpt i="1">&lt;b></bpt>Lưu<ept i="1">&lt;/b></ept>.</seg></tuv>
        <tuv xml:lang="en-US"><seg>Click <hi>Save</hi><ph>&lt;br/></ph>.</seg></tuv></tu>
    <tu><tuv lang="EN"><seg>R&amp;D</seg></tuv><tuv lang="FR"><seg>Non</seg></tuv><tuv lang="VI"><seg>Nghiên cứu</seg></tuv></tu>
    <tu><tuv xml:lang="en"><seg>Alone</seg></tuv></tu></body></tmx>`
  expect(readTmx(iconv.encode(tmx, 'utf16le', { addBOM: true }))).toEqual([
    { english: 'Click Save.', vietnamese: 'Bấm Lưu.' },
    { english: 'R&D', vietnamese: 'Nghiên cứu' },
  ])
})

test('TMX survives a round trip', () => {
  const text = fc
    .array(fc.constantFrom('a', 'đẹp', '<b>', '&amp;', '"', ']]>', '🎂'), { minLength: 1 })
    .map((words) => words.join(' '))
  fc.assert(
    fc.property(
      fc.array(fc.record({ english: text, vietnamese: text }), { minLength: 1 }),
      (corrections) => {
        expect(readTmx(Buffer.from([...writeTmx(corrections)].join('')))).toEqual(corrections)
      },
    ),
  )
})

test('a memory given as a glossary is refused by name, and so is the reverse', async () => {
  const tmx = [...writeTmx(terms)].join('')
  await expect(readGlossary(Buffer.from(tmx), 'tmx')).rejects.toThrow('.xlsx or .csv')
  expect(() => readTmx(Buffer.from(clean))).toThrow('not a TMX file')
})
