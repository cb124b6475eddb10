import { expect, test } from 'vitest'
import { checkSignature } from '../../src/core/formats/signature.ts'

const ole = '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1'
const wide = (text) => Buffer.from(text, 'utf16le').toString('latin1')
const check = (extension, bytes) => () => checkSignature(Buffer.from(bytes, 'latin1'), extension)

test.each([
  ['txt', '', 'empty', 'again'],
  ['doc', ole, 'old-format', 'save it as .docx'],
  ['.XLSX', ole, 'old-format', 'save it as .xlsx'],
  ['pptx', ole + wide('EncryptedPackage'), 'encrypted', 'password'],
  ['docx', '%PDF-1.7', 'misnamed', 'end in .pdf'],
  ['docx', 'PK\x03\x04 xl/workbook.xml', 'misnamed', 'end in .xlsx'],
  ['docx', '{\\rtf1', 'misnamed', 'save it as .docx'],
  ['potx', 'PK\x03\x04 word/document.xml', 'misnamed', 'end in .docx'],
  ['jpg', 'RIFF\0\n\0\0WEBP', 'misnamed', 'as PNG or JPEG'],
  ['epub', '<html>', 'misnamed', 'true extension'],
  ['srt', 'PK\x03\x04 film.srt', 'misnamed', 'Unpack'],
  ['md', '\x89PNG', 'misnamed', 'end in .png'],
  ['txt', '\0\0\0\x18ftypmp42', 'misnamed', 'true extension'],
  ['pdf', 'Not found', 'misnamed', 'true extension'],
])('.%s holding %j is refused as %s', (extension, bytes, code, advice) => {
  expect(check(extension, bytes)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(advice) }),
  )
})

test.each([
  ['docx', 'PK\x03\x04 word/document.xml, and an embedded xl/workbook.xml'],
  ['odt', 'PK\x03\x04 cut short, which the archive reports'],
  ['xlsm', 'PK\x03\x04 xl/workbook.xml'],
  ['ott', 'PK\x03\x04 application/vnd.oasis.opendocument.text-template'],
  ['pdf', 'junk\n%PDF-1.4'],
  ['png', '\xff\xd8\xff'],
  ['txt', wide('In UTF-16: Ā')],
  ['md', 'A PDF starts with %PDF-'],
])('.%s holding %j passes', (extension, bytes) => {
  expect(check(extension, bytes)).not.toThrow()
})
