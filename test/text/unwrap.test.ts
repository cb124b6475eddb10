import { expect, test } from 'vitest'
import { unwrap } from '../../src/core/text/unwrap.ts'

test.each([
  [
    'The commit-\ntee approved a long-term\nplan on Tuesday.',
    'The committee approved a long-term plan on Tuesday.',
  ],
  [
    'She is a well-\nknown writer of Anglo-\nSaxon tales.',
    'She is a well-known writer of Anglo-Saxon tales.',
  ],
  [
    'Please send the\r\nreport today.\r\n\r\nThanks\r\n',
    'Please send the report today.\r\n\r\nThanks\r\n',
  ],
  [
    'When the ferry finally reached the far bank, everyone\n  climbed out and walked up the hill to meet Mrs\nAlvarez, who had been waiting there since noon.',
    'When the ferry finally reached the far bank, everyone climbed out and walked up the hill to meet Mrs Alvarez, who had been waiting there since noon.',
  ],
  [
    'He wrote:\r\n> Hi,\r\n> \r\n> Please send the\r\n> report today.\r\n>> It is late and\r\n>> we need it.\r\n',
    'He wrote:\r\n> Hi,\r\n> \r\n> Please send the report today.\r\n>> It is late and we need it.\r\n',
  ],
])('rejoins %j', (wrapped, whole) => {
  expect(unwrap(wrapped)).toBe(whole)
})

test.each([
  'milk\neggs\nbrown bread\nbutter',
  'Bring these things to the meeting on the third floor\n- a pen\n- your badge',
  'The river runs beneath the hill,\nThe heron waits, the reeds are still,\nAnd evening settles on the mill.',
  'the rain on the roof\nwakes me before dawn\nand then goes quiet',
  'Dear Ms Tran,\nThank you for your letter.\nBest wishes,\nPeter',
  'Quarterly results for the northern region and its branches\nSales rose in every branch during the last quarter.',
  'name\tprice of the\nrice\t20',
  '14 King Street, Manchester M2 6AG, United Kingdom\nTel: +44 161 496 0123 | Mobile: 07700 900456\nwww.shop.example',
  'Log in\nSign up\nTurn on\nhelp',
  'The first line is a whole sentence that is long enough.\nThe second line is another sentence of like length.',
])('keeps the lines of %j', (text) => {
  expect(unwrap(text)).toBe(text)
})
