import { expect, test } from 'vitest'
import { workplace } from '../cli/dich.ts'
import { english, vietnamese } from './sentences.ts'

const text = (lines) => `${lines.join('\n')}\n`
const files = {
  'ref.vi': text(vietnamese),
  'good.vi': text(vietnamese.with(0, 'Trẻ con về nhà khi hết mưa.')),
  'bad.vi': text(vietnamese.toReversed()),
}

test('--json scores files and standard input, and keeps warnings off standard output', () => {
  const { dich } = workplace(files)
  const { stdout, stderr, status } = dich(
    ['eval', '--ref', 'ref.vi', '--hyp', '-', 'bad.vi', '--json'],
    files['ref.vi'],
  )
  expect(status).toBe(0)
  expect(JSON.parse(stdout).systems).toMatchObject([
    { name: 'standard input', bleu: 100, chrf: 100, ter: 0, intervals: { bleu: [100, 100] } },
    { name: 'bad.vi', meaning: 'of no use', comparison: { ter: { p: expect.closeTo(0, 2) } } },
  ])
  expect(stderr).toContain('only 12 lines')
})

test('the table says what the score means and how it was computed', () => {
  const { stdout } = workplace(files).dich([
    'eval',
    '--ref',
    'ref.vi',
    '--hyp',
    'good.vi',
    '--hyp',
    'bad.vi',
  ])
  expect(stdout).toMatch(/good\.vi +9\d\.\d ± .*as close as human translations/)
  expect(stdout).toMatch(/bad\.vi +−\d+\.\d worse \(p = 0\.001\)/)
  expect(stdout).toContain('BLEU|nrefs:1|case:mixed|eff:no|tok:13a|smooth:exp|version:2.6.0')
})

test('--src scores exactly what `translate --lines` prints', () => {
  const source = [
    ...english.slice(0, 3),
    '',
    'We paid $1,250.50 for it. She said “no”, and',
    'then left.',
    '  * ',
    english[0],
  ].join('\r\n')
  const printed = workplace().dich(['translate', '--lines', '--beam', '2'], source).stdout
  const { dich } = workplace({ 'src.en': source, 'printed.vi': printed })
  const { stdout } = dich([
    'eval',
    '--ref',
    'printed.vi',
    '--src',
    'src.en',
    '--beam',
    '2',
    '1',
    '--json',
  ])

  const [same, greedy] = JSON.parse(stdout).systems
  expect(same).toMatchObject({ name: 'builtin, beam 2', bleu: 100, chrf: 100, ter: 0 })
  expect(same.speed.wordsPerSecond).toBeGreaterThan(0)
  expect(greedy.diagnosis).toMatchObject({ beam: 1, wider: { beam: 4 } })
})

test('files of unequal length are refused, with both counts', () => {
  const { dich } = workplace({ ...files, 'short.vi': text(vietnamese.slice(0, 7)) })
  for (const option of ['--hyp', '--src']) {
    expect(dich(['eval', '--ref', 'ref.vi', option, 'short.vi'])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: 'dich: short.vi has 7 lines, but ref.vi has 12. They must match line for line.\n',
    })
  }
})

test('a page replaces another only with --force, and never an input', () => {
  const { dich, read, list } = workplace({ ...files, 'rate.html': 'mine' })
  const run = (...args) => dich(['eval', '--ref', 'ref.vi', '--hyp', 'good.vi', ...args])
  const both = ['--report', 'report.html', '--rate', 'rate.html']

  expect(run(...both)).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') })
  expect(list()).not.toContain('report.html')
  expect(run('--report', './good.vi', '--force').status).toBe(1)
  expect([read('rate.html'), read('good.vi')]).toEqual(['mine', files['good.vi']])

  expect(run(...both, '--force').status).toBe(0)
  expect(read('report.html')).toContain('<del>')
  expect(read('rate.html')).toContain(vietnamese[1])
})

test.each([
  [[], 2, 'give --hyp'],
  [['--hyp', 'good.vi', '--model', 'builtin'], 2, '--model needs --src'],
  [['--hyp', 'good.vi', '--ref', 'bad.vi'], 2, 'only once'],
  [['--hyp', 'gone.vi'], 1, 'gone.vi: There is no such file.'],
  [['--src', 'good.vi', '--model', 'builtin', 'nothing'], 1, 'no model "nothing"'],
])('%j is refused in one line', (args, status, words) => {
  const result = workplace(files).dich(['eval', '--ref', 'ref.vi', ...args])
  expect(result).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringMatching(/^dich: .*\n$/),
  })
  expect(result.stderr).toContain(words)
})
