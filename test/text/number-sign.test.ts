import { expect, test } from 'vitest'
import { numberHeaders, numberSigns } from '../../src/core/text/number-sign.ts'

test.each([
  [['Staff', 'No.', 'Full name', 'Qty.', '1'], true],
  [['No.\tName\n1\tLan'], true],
  [['No.', 'Item', 'Yes', 'No'], true],
  [['No.'], false],
  [['Is it yours?', 'No.', 'Chapter Two', 'The Road'], false],
  [['No.', 'I see.', 'Goodbye'], false],
  [['Parking', 'No.', 'Pool', 'Heated', 'Gym', 'Yes.'], false],
  [['Parking', 'No.', 'Pool', 'Heated', 'Gym', 'No.'], false],
])('in %j, No. heads a column: %s', (cells, heads) => {
  expect(numberHeaders(cells).flat()).toHaveLength(Number(heads))
})

test.each([
  ['Invoice No.', true],
  ['Account no. 12', true],
  ['Total no. of pages', true],
  ['Widget No.: A', true],
  ['The answer was no. 20 people agreed.', false],
  ['Just Say No.', false],
  ['no. of course not', false],
])('in %s, it means number: %s', (text, isSign) => {
  expect(numberSigns(text).length > 0).toBe(isSign)
})
