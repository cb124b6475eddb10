import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { formats } from '../../src/core/formats/registry.ts'
import { limits } from '../../src/core/limits.ts'
import { readSource } from '../../src/core/translate/source-file.ts'
import { docx, xlsx } from './office/ooxml-files.ts'
import { textsOf, zip } from './office/packages.ts'

const tooLarge = (words) => ({ code: 'too-large', message: expect.stringContaining(words) })

test.each([
  ['txt', limits.textBytes],
  ['vtt', limits.textBytes],
  ['csv', limits.textBytes],
  ['md', limits.markdownBytes],
  ['htm', limits.markupBytes],
  ['tmx', limits.markupBytes],
  ['pptx', limits.fileBytes],
])('a .%s file of over %i bytes is refused', async (extension, limit) => {
  const folder = mkdtempSync(join(tmpdir(), 'dich-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const path = join(folder, `large.${extension}`)
  writeFileSync(path, '')
  truncateSync(path, limit + 1)
  await expect(readSource(path)).rejects.toMatchObject(tooLarge(`${limit / 1e6} MB`))
})

test.each([
  ['txt', 'lines', () => Buffer.from('a\r\n'.repeat(limits.lines + 1))],
  ['md', 'signs of markup', () => Buffer.from('*a* '.repeat(limits.markdownSigns / 2 + 1))],
  ['md', 'levels', () => Buffer.from('[a '.repeat(1001) + 'a] '.repeat(1001))],
  ['html', 'paragraphs', () => Buffer.from('<LI>a'.repeat(limits.paragraphs + 1))],
  ['html', 'tags', () => Buffer.from('<b>'.repeat(limits.elements + 1))],
  ['docx', 'paragraphs', () => zip(docx('<w:p></w:p>'.repeat(limits.paragraphs + 1)))],
])('a .%s file with too many %s is refused', async (extension, things, make) => {
  const read = async () => (await formats[extension]()).read(await make())
  await expect(read()).rejects.toMatchObject(tooLarge(things))
})

test("a sheet's numbers are not counted as text", async () => {
  const rows = Array.from({ length: limits.paragraphs / 20 + 1 }, () => Array(20).fill(7))
  expect(await textsOf(xlsx([['Total'], ...rows]))).toEqual(['Total'])
})
