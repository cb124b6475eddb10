import fc from 'fast-check'
import { expect, test } from 'vitest'
import { splitClauses } from '../../src/core/text/clauses.ts'
import { slice } from '../../src/core/text/range.ts'
import { splitSentences } from '../../src/core/text/sentences.ts'

const split = (text, unbroken?) => splitSentences(text, unbroken).map((range) => slice(text, range))

test.each([
  'It rained.|We stayed in!|Did you?',
  'Dr. Pham met Mrs. J. K. Lee at St. Mary’s.|They talked.',
  'See Fig. 3 and pp. 10–12, e.g. Table 2.|It is short.',
  'She moved to the U.K.|Her brother joined the U.S. Navy.',
  'The answer was no.|Room No. 4 is free.',
  'Acme Inc. Chairman Tran resigned.|He ran Acme Inc.|The board agreed.',
  '“Stop!” he said.|“Why?”|Nobody knew.',
  'The fee (due in May. Ask us.) is low.|Pay early.',
  'Ducks swim.[3]|Geese fly.[4][5]|Swans do both.',
  '1. Wash the rice|2. Boil the water|3. Wait',
  '2.1. Scope of the work',
  'I bought 3.|My sister bought 4.',
  'We sell phones.|iPhones are popular.',
  'thanks for coming.|see you tomorrow',
  'bring pens, paper etc. and be early',
  'The price is $5 excl. VAT.|Pay now.',
  'It is $5, tax incl.|Please pay.',
  'She ____ English every day.',
  'Ref. No. ______',
  'No.|No.',
  'A. Paris|B. Rome|C. Neither',
  'A. Smith and B. Jones wrote it.',
  'Name: ______|Class: ……',
  'Open File|> Options|> Advanced if a > b.',
  'Hanoi|• 5 years in sales',
  'The cake is ready.|🎂 Bring plates.',
])('splits %s', (marked) => {
  expect(split(marked.replaceAll('|', ' '))).toEqual(marked.split('|'))
})

test('line breaks, tabs and wide gaps end a sentence', () => {
  expect(split(' Name\tAge     Town\r\n\r\nOne more ')).toEqual(['Name', 'Age', 'Town', 'One more'])
})

test('no sentence ends inside a protected range', () => {
  expect(split('Run a. B now. Go.', [{ start: 4, end: 8 }])).toEqual(['Run a. B now.', 'Go.'])
})

const pieces = [
  'Mr.',
  'It',
  'is',
  'U.S.',
  '1.',
  '2.',
  '. . .',
  '?',
  '"',
  '(',
  ')',
  ' ',
  ' ',
  '\n',
  '\t',
  '•',
  '🎂',
  ';',
  ',',
]
const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 40 }).map((parts) => parts.join(''))

test('sentences are in order and hold everything but white space', () => {
  fc.assert(
    fc.property(texts, (text) => {
      expect(split(text).join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''))
      for (const sentence of split(text)) expect(sentence).toMatch(/^\S(.*\S)?$/s)
    }),
    { numRuns: 1000 },
  )
})

test('cutting into clauses loses no word', () => {
  fc.assert(
    fc.property(texts, (text) => {
      const words = (of) => of.replace(/[^\p{L}\p{N}]/gu, '')
      expect(
        words(
          splitClauses(text, [], true)
            .map((part) => slice(text, part))
            .join(''),
        ),
      ).toBe(words(text))
    }),
    { numRuns: 500 },
  )
})

test('a clause boundary is preferred to the exact middle', () => {
  const text = 'The tall man who came from the north sat down, but nobody spoke to him.'
  expect(splitClauses(text, [], true).map((part) => slice(text, part))).toEqual([
    'The tall man who came from the north sat down',
    'but nobody spoke to him.',
  ])
})

test('each step of a path through menus stands alone', () => {
  expect(split('File -> Save as -> PDF')).toEqual(['File', '-> Save as', '-> PDF'])
})
