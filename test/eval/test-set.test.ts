import { expect, test } from 'vitest'
import { checkTestSet, readLines } from '../../src/core/eval/test-set.ts'
import { textWarnings } from '../../src/core/eval/text-warnings.ts'
import { vietnamese } from './sentences.ts'

const lines = vietnamese.with(3, '')
const file = (name, lines) => ({ name, lines })

test.each([
  ['line feeds', Buffer.from(`${lines.join('\n')}\n`)],
  ['no last line end', Buffer.from(lines.join('\n'))],
  ['a BOM and CRLF', Buffer.from(`\ufeff${lines.join('\r\n')}\r\n`)],
  ['carriage returns alone', Buffer.from(`${lines.join('\r')}\r`)],
  ['UTF-16', Buffer.from(`\ufeff${lines.join('\r\n')}`, 'utf16le')],
])('a file with %s has the same lines', (_, bytes) => {
  expect(readLines(bytes)).toEqual(lines)
})

test('other separators stay inside their line, as they do for sacreBLEU', () => {
  expect(readLines(Buffer.from('một\u2028hai\rba\fbốn\nnăm\n'))).toHaveLength(2)
})

test('an empty file and a document are refused', () => {
  expect(() => readLines(Buffer.alloc(0))).toThrow('empty')
  expect(() => readLines(Buffer.from('%PDF-1.7\n'))).toThrow('not plain text')
  expect(() => readLines(Buffer.from('PK\x03\x04\x14\0\0\0\0\0word/document.xml'))).toThrow(
    'not plain text',
  )
})

test('files of unequal length are refused, with both counts and any plain cause', () => {
  const reference = file('ref', ['a', 'b'])
  expect(() => checkTestSet({ reference }, [file('out', ['a'])])).toThrow(
    'out has 1 line, but ref has 2. They must match line for line.',
  )
  expect(() => checkTestSet({ reference, source: file('src', ['a', 'b', '']) }, [])).toThrow(
    'src has 3 lines, but ref has 2. src ends in blank lines.',
  )
})

test('a blank output is scored, but a blank reference is refused', () => {
  const [text, blank] = [file('text', ['a']), file('blank', [' '])]
  expect(() => checkTestSet({ reference: text }, [blank])).not.toThrow()
  expect(() => checkTestSet({ reference: blank }, [text])).toThrow('only blank lines')
})

const natural = Array(10)
  .fill([...vietnamese, 'Văn hóa là gì ?', 'Hết .'])
  .flat()
const warningsOf = (change) =>
  textWarnings({ reference: file('ref', natural) }, [file('out', natural.map(change))])

test('natural text, with a stray space here and there, draws no warning', () => {
  expect(warningsOf((line) => line)).toEqual([])
})

test.each([
  ['tokenised', (line) => line.replace(/[.,]/g, ' $&')],
  ['tokenised', (line) => line.replaceAll(' ', ' ▁')],
  ['decomposed', (line) => line.normalize('NFD')],
  ['tones placed', (line) => line.replace('hóa', 'hoá')],
])('text that would mislead draws a warning: %s', (words, change) => {
  expect(warningsOf(change)).toEqual([expect.stringContaining(words)])
})

test('a handful of lines draws a warning', () => {
  expect(textWarnings({ reference: file('ref', vietnamese) }, [])).toEqual([
    expect.stringContaining('only 12 lines'),
  ])
})
