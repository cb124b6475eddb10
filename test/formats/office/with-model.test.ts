import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { child, textOf } from '../../../src/core/formats/xml-tree.ts'
import { translateFile } from '../../../src/core/translate/translate-file.ts'
import { Translator } from '../../../src/core/translate/translator.ts'
import { odf, p } from './odf-files.ts'
import { docx, everyPlace, paragraph, run, xlsx } from './ooxml-files.ts'
import { find, texts, unzip, zip } from './packages.ts'

let translator, scratch
beforeAll(async () => {
  translator = await Translator.open({ model: 'builtin', threads: 1 })
  scratch = await mkdtemp(join(tmpdir(), 'dich-office-'))
})
afterAll(async () => {
  await translator.close()
  await rm(scratch, { recursive: true })
})

async function save(name, bytes) {
  const folder = await mkdtemp(join(scratch, 'case-'))
  await writeFile(join(folder, name), bytes)
  return { folder, path: join(folder, name) }
}

async function translateDocx(entries) {
  const { path } = await save('letter.docx', await zip(entries))
  return unzip(await readFile((await translateFile(translator, path)).output))
}

const plainly = async (text) => (await translator.translate([{ text }]))[0].text

test('no part of a docx keeps its English, and the entries are the same', async () => {
  const sentence = 'We are going home today.'
  const file = everyPlace(sentence)
  const result = await translateDocx(file)
  expect(Object.keys(result)).toEqual(Object.keys(file))
  expect(Object.values(result).join()).not.toMatch(/going home/)
  const parts = Object.keys(result).filter((name) => /^word\/\w+\.xml$/.test(name))
  expect(parts.flatMap((name) => texts(result[name], 'w:t'))).toEqual(
    Array(8).fill(await plainly(sentence)),
  )
})

test('a change of format inside a word does not change the translation, and Friday stays bold', async () => {
  const file = docx(paragraph('The deli', 'very arrives on ', run('Friday', '<w:b/>'), '.'))
  const xml = (await translateDocx(file))['word/document.xml']
  expect(texts(xml, 'w:p')).toEqual([await plainly('The delivery arrives on Friday.')])
  const bold = find(xml, 'w:r')
    .filter((each) => child(each, 'w:rPr', 'w:b'))
    .map(textOf)
  expect(bold).toEqual([expect.stringMatching(/^(ngày )?thứ (sáu|6)$/i)])
})

const compound = (stream) =>
  Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')])

test.each([
  ['cut.docx', 'damaged', async () => (await zip(everyPlace('Hello'))).subarray(0, 3000)],
  ['cut.odt', 'damaged', async () => (await zip(odf('text', p('Hello')))).subarray(0, 300)],
  ['empty.pptx', 'empty', () => ''],
  ['locked.xlsx', 'encrypted', () => compound('EncryptedPackage')],
  ['sheet.docx', 'misnamed', () => zip(xlsx([['Hello']]))],
  ['page.xlsx', 'misnamed', () => '<html><table></table></html>'],
  ['old.doc', 'old-format', () => compound('WordDocument')],
  ['old.xls', 'old-format', () => compound('Workbook')],
  ['renamed.pptx', 'old-format', () => compound('PowerPoint Document')],
  ['numbers.xlsx', 'no-text', () => zip(xlsx([[1, 2]]))],
])('%s is refused as %s, and nothing is left behind', async (name, code, make) => {
  const { folder, path } = await save(name, await make())
  await expect(translateFile(translator, path)).rejects.toMatchObject({ code })
  expect(await readdir(folder)).toEqual([name])
})
