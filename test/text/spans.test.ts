import fc from 'fast-check'
import { expect, test } from 'vitest'
import { losesDate } from '../../src/core/text/date-check.ts'
import { dateEdits } from '../../src/core/text/dates.ts'
import {
  findNumbers,
  isAmbiguousDate,
  withVietnameseSeparators,
} from '../../src/core/text/numbers.ts'
import { coreOf } from '../../src/core/text/edges.ts'
import { protectedSpans } from '../../src/core/text/protected-spans.ts'
import { slice } from '../../src/core/text/range.ts'
import { splitSentences } from '../../src/core/text/sentences.ts'
import { splice } from '../../src/core/text/splice.ts'
import { hasLanguage } from '../../src/core/text/words.ts'

test.each([
  'See «https://a.example/x?y=1&z=2», «www.shop.example» or «example.com».',
  'Write to «an.b+c@mail.example» or «@dich_app».',
  'Open «C:\\Program Files\\Dich\\a.txt» or «~/notes/today» or «/etc/hosts».',
  'Save «report-final.docx» in «docs/start.md».',
  'Dear «{{guest.name}}», «%1$s» and «%d» and «{0}» and «${total}» and «%USER%» and «$HOME».',
  'Call «parse()» with «max_length», «userName» or «--dry-run», or press «Ctrl+Shift+P».',
  'Type «`npm ci`» in «<b>»bold«</b>».',
  'If «x^3 * x = 100» or «n>=2», use «\\an1» in «C++».',
  'See «Z. Shen et al.» in «arXiv:2103.15348».',
  'I, «______», born «…./…./2001», saw «78/2021/TT-BTC» and «12/QĐ-UBND» at $5/KG.',
  'Open «localhost:3000/a» in «\x1b[32m»green.',
  'Type «=$A$1+B2» in «$C$3», or «__init__».',
  'Cook «👩🏽‍🍳» in «🇻🇳» at «1️⃣».',
  'Prices rose 5% in May and/or June, a 10%increase; he left.It was late.',
])('protects %s', (marked) => {
  const text = marked.replace(/[«»]/g, '')
  const edits = protectedSpans(text).map((span) => ({ ...span, text: `«${slice(text, span)}»` }))
  expect(splice(text, edits)).toBe(marked)
})

test.each([
  ['It costs $1,250.50 or 3,300,113 dong.', 'It costs $1.250,50 or 3.300.113 dong.'],
  ['Add 2.5 cups and .75 kg; growth was 6.8%.', 'Add 2,5 cups and 0,75 kg; growth was 6,8%.'],
  ['It grew in May 3.5 percent.', 'It grew in May 3,5 percent.'],
  ['Total 19.99', 'Total 19,99'],
  ['3.14', '3,14'],
  ['Sections 4.2 and 4.3, Fig. 1.5, § 2.1'],
  ['Python 3.11 runs on iOS 17.2 and needs version 1.2 or 1.2.3.'],
  ['Pay 200.000 VND, VND 12.500 or 45.500đ.'],
  ['250.000'],
  ['10.000 g at 12.000%', '10,000 g at 12,000%'],
  ['VND 1.250 billion, at r 1.000', 'VND 1,250 billion, at r 1,000'],
  ['4.2 Payment terms'],
  ['Use format “3.0” or "3.0 (quilt)".'],
  ['See §\xa058.4 and 12.5(b)(2), or 2004.04906v3.'],
  ['At 10:30 or 9.45 am on 03.04.2027, ping 10.0.0.1 about items 1,2,3.'],
])('writes the numbers of %s', (text, expected = text) => {
  const quantities = findNumbers(text).filter(({ kind }) => kind === 'quantity')
  const edits = quantities.map((number) => ({
    ...number,
    text: withVietnameseSeparators(slice(text, number)),
  }))
  expect(splice(text, edits)).toBe(expected)
})

test('a date is ambiguous only if day and month could swap', () => {
  expect(['03/04/2027', '3-4-27', '1.2.2027'].map(isAmbiguousDate)).toEqual([true, true, true])
  expect(
    ['13/04/2027', '04/04/2027', '2027-03-04', '1.2.10', '3/4'].filter(isAmbiguousDate),
  ).toEqual([])
})

test('in any prose, each span is found whole, and neither a sentence nor its core ends in one', () => {
  const kept = [
    'https://a.example/x?y=1',
    'an@mail.example',
    '{{a. B}}',
    '`Go. Now`',
    '%1$s',
    '~/a/b.txt',
    '👩🏽‍🍳🇻🇳',
  ]
  const prose = ['Go', 'to', 'Dr.', 'it.', 'Why?', '“so”', '(a)', '7', '-']
  const words = fc.array(fc.constantFrom(...kept, ...prose), { maxLength: 12 })
  const property = fc.property(words, (chosen) => {
    const text = chosen.join(' ')
    const spans = protectedSpans(text)
    expect(spans.map((span) => slice(text, span))).toEqual(
      chosen.filter((word) => kept.includes(word)),
    )
    const edges = [...splitSentences(text, spans), coreOf(text, spans)].flatMap(Object.values)
    expect(edges.filter((at) => spans.some(({ start, end }) => start < at && at < end))).toEqual([])
  })
  fc.assert(property, { numRuns: 500 })
})

test('a long row of emoji inside a sentence is part of its core', () => {
  const core = `So ${'😀'.repeat(60)} good`
  expect(slice(`${core} 😀😀`, coreOf(`${core} 😀😀`, []))).toBe(core)
})

test('a long row of lone letters is not language, but initials are', () => {
  const texts = ['a-'.repeat(20), 'a b c '.repeat(9), 'B.', 'IV', '7%', 'U.S.', 'Q&A', 'Go']
  expect(texts.filter(hasLanguage)).toEqual(['U.S.', 'Q&A', 'Go'])
})

test.each([
  ['B. Two apples', 'Two apples'],
  ['J. DISCHARGE OF DEBTS', 'DISCHARGE OF DEBTS'],
  ['J. Smith left'],
  ['C. S. Lewis left'],
  ['A. Smith’s book'],
])('an item’s letter is told from an initial in %s', (text, core = text) => {
  expect(slice(text, coreOf(text, []))).toBe(core)
})

test('months are spelled out in dates, and not in names', () => {
  const text = 'Jan left on 30 Sep 2020, and is due Dec. 3 or 4th FEB.'
  expect(splice(text, dateEdits(text))).toBe(
    'Jan left on 30 September 2020, and is due December 3 or 4th February.',
  )
})

test('weekdays are spelled out in dates and ranges, and not in names', () => {
  const text = 'Thu saw the Sun on Thu, 11 Mar, and works Mon-Fri to 5PM.'
  expect(splice(text, dateEdits(text))).toBe(
    'Thu saw the Sun on Thursday, 11 March, and works Monday-Friday to 5 pm.',
  )
})

test.each([
  ['Monday, 4 October', 'thứ Hai, ngày 4 tháng Mười', false],
  ['Monday, 4 October', 'thứ 2, 04/10', false],
  ['The Sunday Times', 'The Sunday Times', false],
  ['Theresa May, 62', 'Theresa May, 62', false],
  ['Monday March 3', 'ngày 3 tháng 3', true],
  ['May I march?', 'Tôi đi được không?', false],
  ['Monday, 4 October', 'thứ Ba, ngày 4 tháng 10', true],
  ['4 October', 'ngày 4 tháng Mười Một', true],
  ['429 July', 'ngày 429', true],
  ['January 2024', 'tháng 12 năm 2024', true],
  ['November 2015 - February 2024', 'tháng 11 năm 2015 - 2024', true],
])('%s as %s loses a date: %s', (source, translation, loses) => {
  expect(losesDate(source, translation)).toBe(loses)
})
