import { expect, test } from 'vitest'
import { openArchive } from '../../../src/core/formats/archive.ts'
import { officeOpenXml } from '../../../src/core/formats/office/ooxml/office-open-xml.ts'
import { openDocument } from '../../../src/core/formats/office/opendocument/open-document.ts'
import { limits } from '../../../src/core/limits.ts'
import { odf, p } from './odf-files.ts'
import { docx, pack, paragraph, part, xlsx } from './ooxml-files.ts'
import { textsOf, zip } from './packages.ts'

const file = docx(paragraph('The gate is shut.'))
const withBody = (change) =>
  zip({ ...file, 'word/document.xml': change(file['word/document.xml']) })
const nested = (depth) =>
  docx('<w:customXml>'.repeat(depth) + paragraph('Deep') + '</w:customXml>'.repeat(depth))

/** A zip whose directory claims that every entry unpacks to `size` bytes. */
async function claiming(size) {
  const bytes = Buffer.from(await zip(file))
  for (const { index } of bytes.toString('latin1').matchAll(/PK\cA\cB/g))
    bytes.writeUInt32LE(size, index + 24)
  return bytes
}

test.each([
  ['cut short', 'damaged', async () => (await zip(file)).subarray(0, 900)],
  [
    'with a changed byte',
    'damaged',
    async () =>
      Buffer.from(
        Buffer.from(await zip(file))
          .toString('latin1')
          .replace('gate', 'gale'),
        'latin1',
      ),
  ],
  ['with broken XML', 'damaged', () => withBody((xml) => xml.replace('</w:p>', ''))],
  [
    'with an entity from a DTD',
    'damaged',
    () =>
      withBody((xml) =>
        xml.replace('<w:doc', '<!DOCTYPE d [<!ENTITY e "x">]><w:doc').replace('gate', '&e;'),
      ),
  ],
  ['with no main part', 'damaged', () => zip({ 'word/other.xml': '<a/>' })],
  ['in a locked zip', 'encrypted', () => zip(file, { password: 'secret' })],
  [
    'of another program',
    'unsupported',
    () => zip(pack(part('officeDocument', 'visio/document.xml', '<VisioDocument/>'))),
  ],
  [
    'in binary parts',
    'unsupported',
    () => zip(pack(part('officeDocument', 'xl/workbook.bin', Uint8Array.of(1)))),
  ],
  ['nested too deep', 'too-large', () => zip(nested(limits.nesting))],
  [
    'with a formula nested too deep',
    'too-large',
    () => zip(xlsx([[`=${'('.repeat(limits.nesting + 1)}`]])),
  ],
  ['that unpacks past the limit', 'too-large', () => claiming(2e9)],
])('an Office file %s is refused as %s, in one line with a remedy', async (_, code, make) => {
  const message = expect.stringMatching(/^[^\n]+\. [^\n]+\.$/)
  await expect(officeOpenXml.read(await make())).rejects.toMatchObject({
    name: 'Problem',
    code,
    message,
  })
})

test('nesting just inside the limit is read', async () => {
  expect(await textsOf(nested(limits.nesting - 10))).toEqual(['Deep'])
})

test('an archive with too many entries is refused', async () => {
  // One directory record, repeated. The count that follows it has only 16 bits.
  const bytes = Buffer.from(await zip({ a: '' }))
  const [start, end] = [bytes.indexOf('PK\x01\x02'), bytes.indexOf('PK\x05\x06')]
  const directory = Buffer.concat(Array(limits.archiveEntries + 1).fill(bytes.subarray(start, end)))
  const tail = Buffer.from(bytes.subarray(end))
  for (const offset of [8, 10]) tail.writeUInt16LE((limits.archiveEntries + 1) % 65_536, offset)
  tail.writeUInt32LE(directory.length, 12)
  await expect(
    openArchive(Buffer.concat([bytes.subarray(0, start), directory, tail])),
  ).rejects.toMatchObject({ code: 'too-large' })
})

test('an OpenDocument file with a password is refused as encrypted', async () => {
  const manifest = '<manifest:file-entry><manifest:encryption-data/></manifest:file-entry>'
  const bytes = await zip({
    ...odf('text', p('x'), { manifest }),
    'content.xml': Uint8Array.of(7, 200),
  })
  await expect(openDocument.read(bytes)).rejects.toMatchObject({ code: 'encrypted' })
})
