import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { seededCorpora } from '../../bench/seeded-text.ts'
import { meaningOf } from '../../src/core/eval/bleu-bands.ts'
import { corpusScore } from '../../src/core/eval/metrics/metric.ts'
import { metricIds, metrics } from '../../src/core/eval/metrics/metrics.ts'
import recorded from '../fixtures/sacrebleu.json'

const { bleu, chrf, ter } = metrics
const scoreOf = (metric, output, reference) => corpusScore(metric, [output], [reference])

// `npx tsx bench/metrics.ts --record` asks sacreBLEU for these values.
describe.each(Object.entries(seededCorpora()))('on %s', (name, { outputs, references }) => {
  test.each(metricIds)("%s equals sacreBLEU's, for the whole and for each line", (id) => {
    const { signature, score, lines } = recorded[name][id]
    expect(metrics[id].signature).toBe(signature)
    expect(corpusScore(metrics[id], outputs, references)).toBeCloseTo(score, 3)
    expect(outputs.map((output, i) => scoreOf(metrics[id], output, references[i]))).toEqual(
      lines.map((line) => expect.closeTo(line, 3)),
    )
  })
})

test('any text scores perfectly against itself', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (tail) => {
      const line = `một hai ba bốn ${tail}`
      expect([bleu, chrf, ter].map((metric) => scoreOf(metric, line, line))).toEqual([100, 100, 0])
    }),
  )
})

test('a moved phrase is one edit', () => {
  expect(ter.count('vào thứ Hai tôi đi làm sớm', 'tôi đi làm sớm vào thứ Hai')).toEqual([1, 7])
})

test('a whole book on one line is scored, with no table of every word against every other', () => {
  const words = Array.from({ length: 20_000 }, (_, i) => `w${i}`)
  const output = words.with(10_000, 'khác').join(' ')
  expect(ter.count(output, words.join(' '))).toEqual([1, 20_000])
  expect(scoreOf(chrf, output, words.join(' '))).toBeGreaterThan(99.9)
})

test.each([
  [0, 'of no use'],
  [9.94, 'of no use'],
  [9.96, 'the gist is hard to get'],
  [29.9, 'the gist is clear, with errors'],
  [30, 'understandable to good'],
  [40, 'high quality'],
  [60.04, 'very high quality'],
  [60.06, 'as close as human translations are to each other'],
])('BLEU %s means: %s', (score, meaning) => {
  expect(meaningOf(score)).toBe(meaning)
})
