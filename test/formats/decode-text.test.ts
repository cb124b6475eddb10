import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { decodeText } from '../../src/core/formats/decode-text.ts'

const texts = [
  'The hearing also sets the date for the tenant’s appeal to the higher court.',
  'The café opens at 9.',
  'Pay €45 now',
  `${'Only the end of this file has an accent. '.repeat(20_000)}Café.`,
]

test.each([
  ['utf8', false],
  ['utf8', true],
  ['utf16le', true],
  ['utf16be', true],
  ['utf16le', false],
  ['utf16be', false],
  ['win1252', false],
])('%s, byte order mark %s, reads back with even one accent', (encoding, addBOM) => {
  for (const text of texts)
    expect(decodeText(iconv.encode(text, encoding, { addBOM })) === text).toBe(true)
})
