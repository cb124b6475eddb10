import { expect, test } from 'vitest'
import { keepsAmount } from '../../src/core/text/amount-check.ts'
import { amountAround, scaleEdits } from '../../src/core/text/amounts.ts'
import { spelledDecimals, spelledNumbers } from '../../src/core/text/number-words.ts'
import { findNumbers } from '../../src/core/text/numbers.ts'
import { spelledTimes } from '../../src/core/text/spelled-times.ts'
import { splice } from '../../src/core/text/splice.ts'

test.each([
  ['Thirty-two', 32, 'ba mươi hai'],
  ['eighty one', 81, 'tám mươi mốt'],
  ['fifteen (15)', 15, 'mười lăm (15)'],
  ['a hundred and five', 105, 'một trăm lẻ năm'],
  ['two hundred thousand', 200_000, 'hai trăm nghìn'],
  ['seventeen hundred', 1700, 'một nghìn bảy trăm'],
  ['two thousand and eleven', 2011, 'hai nghìn không trăm mười một'],
  ['eighty-six million, four hundred thousand', 86_400_000, 'tám mươi sáu triệu bốn trăm nghìn'],
  ['one trillion two hundred billion', 1.2e12, 'một nghìn hai trăm tỷ'],
])('%s is %i', (words, value, vietnamese) => {
  expect(spelledNumbers(`For ${words} months and more`)).toEqual([
    {
      start: 4,
      end: 4 + words.length,
      digits: value < 1e4 ? `${value}` : value.toLocaleString('en-US'),
      vietnamese,
    },
  ])
})

test.each([
  'one of the twelve, or sixty',
  'between one hundred and two hundred',
  'from two thousand and three thousand',
  'sixty million, or eight hundred million',
  'twenty one-page reports',
  'her twenty-first birthday',
  'in nineteen eighty-four',
  'one point twenty-five',
  'twenty-five thousandths',
])('%s is left to the model', (text) => {
  expect(spelledNumbers(text)).toEqual([])
})

test.each([
  ['born in nineteen eighty-four', '1984'],
  ['from eighteen oh five to twenty twenty-four', '1805 2024'],
  ['Half past ten is late', '10:30'],
  ['It is a quarter to one', '12:45'],
  ['at twenty-five past six, or at ten minutes to six', '6:25 5:50'],
  ['at seven forty-five', '7:45'],
  ['three point oh, zero point zero five percent, or one and a half million', '0.05 1.5'],
  ['twenty twenty vision in fifteen twenty minutes', ''],
  ['Look at two twenty-dollar bills', ''],
  ['It fell by two fifty, or by a quarter to ten', ''],
  ['We walked twenty minutes past two churches', ''],
  ['one hundred and twenty-two and a half percent', ''],
  ['At one point two men came', ''],
])('%s has, in digits: %s', (text, digits) => {
  const found = [...spelledTimes(text), ...spelledDecimals(text)]
  expect(found.map((number) => number.digits).join(' ')).toBe(digits)
})

test('a short scale is spelled out only where it cannot be a unit', () => {
  const text = '$2.5B, USD 4m, £10-15k and 3bn for a $2 T-shirt, a 5m wall, 20 mN and room 2B'
  expect(splice(text, scaleEdits(text))).toBe(
    '$2.5 billion, USD 4 million, £10-15 thousand and 3 billion for a $2 T-shirt, a 5m wall, 20 mN and room 2B',
  )
})

test.each([
  ['$1.2M', '1,2 triệu đô la', true],
  ['$1.2M', '$1,2 triệu', true],
  ['$10-15 million', '10 đến 15 triệu USD', true],
  ['3 trillion', '3 ngàn tỉ', true],
  ['3 symptoms', '3 triệu chứng', true],
  ['3 billionaires', '3 tỷ phú', true],
  ['$5-million', '5 triệu đô la', true],
  ['$5 mln', '5 triệu đô la', true],
  ['5 triệu', '5 triệu', true],
  ['-5%', 'âm 5 phần trăm', true],
  ['$1.2M', '1,2 triệu, tức là nhiều đô la', false],
  ['$1.2M', '1,2 đô la', false],
  ['$1.2M', '$1,2 triệu euro', false],
  ['3 trillion', '3 tỷ', false],
  ['USD 4.6M', '4,6 triệu euro', false],
  ['18.500.000đ', '18.500.000 đồng', true],
  ['18.500.000đ', '18.500.000, và', false],
  ['S$5', '5 đô la', false],
  ['-$776', '- 776 đô la', false],
])('%s as %s keeps its worth: %s', (source, translation, keeps) => {
  const amount = amountAround(source, findNumbers(source)[0], { start: 0, end: source.length })
  expect(keepsAmount(amount, translation, findNumbers(translation)[0])).toBe(keeps)
})
