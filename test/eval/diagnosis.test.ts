import { afterAll, expect, test } from 'vitest'
import { defaultSearch } from '../../src/core/engine/request.ts'
import { diagnose } from '../../src/core/eval/diagnose.ts'
import { TextModel } from '../../src/core/translate/text-model.ts'
import { english, vietnamese } from './sentences.ts'

const model = await TextModel.open({ threads: 1 })
afterAll(() => model.close())

const greedily = (sources, references, mostLines = 100) =>
  diagnose(model, sources, references, { beam: 1, mostLines })

async function search(beam) {
  const best = []
  const prompts = (await model.tokenizer.encode(english)).map((source) => ({ source }))
  await model.decode(prompts, { ...defaultSearch, beam }, (i, [output]) => (best[i] = output))
  return best
}
const [greedy, wide] = [await search(1), await search(4)]

test('one error of each kind is classed rightly', async () => {
  // A wider search has found a better wording that greedy search missed. Make that the reference.
  const gains = wide.map(({ score }, i) => score - greedy[i].score)
  const i = gains.indexOf(Math.max(...gains))
  const nonsense = 'Vịt xanh bảy ghế nếu muối trèo đêm.'
  const diagnosis = await greedily(Array(3).fill(english[i]), [
    wide[i].text,
    nonsense,
    greedy[i].text,
  ])

  expect(diagnosis.findings.map(({ fault }) => fault)).toEqual(['search', 'model', 'none'])
  expect(diagnosis).toMatchObject({ lines: 3, exact: 1, searchErrors: 1, modelErrors: 1 })
  // The wider beam mends the search error, and leaves the wording that only greedy search liked.
  expect(diagnosis.wider).toMatchObject({
    beam: 4,
    changed: 3,
    improved: 3,
    exact: 1,
    searchErrors: 0,
    modelErrors: 2,
  })
})

test("a reference is scored on the search's own scale", async () => {
  const texts = wide.map(({ text }) => text)
  const forced = await model.score(english, texts, defaultSearch)
  const alike = [...wide.keys()].filter((i) => forced[i].tokens.join() === wide[i].tokens.join())
  expect(alike.length).toBeGreaterThan(english.length / 2)
  for (const i of alike) expect(forced[i].score).toBeCloseTo(wide[i].score, 3)
})

test('decomposed accents and curly quotes in a reference are not held against the model', async () => {
  const references = ['Cô ấy nói "không".', 'Cô ấy nói “không”.'.normalize('NFD')]
  const { findings } = await greedily(['She said "no".', 'She said “no”.'], references)
  expect(findings[1].referenceScore).toBeCloseTo(findings[0].referenceScore, 3)
})

test('lines that the model would not get in one piece are left out', async () => {
  const sources = [
    '',
    'It rained. We left.',
    'word '.repeat(200),
    english[0],
    english[1],
    english[2],
  ]
  const references = ['Có.', 'Trời mưa.', 'Từ.', '', 'từ '.repeat(2000), vietnamese[2]]
  expect((await greedily(sources, references)).findings.map(({ line }) => line)).toEqual([6])
  expect(await greedily(sources.slice(0, 5), references.slice(0, 5))).toBeUndefined()
})

test('the sample is the same every time', async () => {
  const sample = async () =>
    (await greedily(english, vietnamese, 3)).findings.map(({ line }) => line)
  const lines = await sample()
  expect(lines).toHaveLength(3)
  expect(await sample()).toEqual(lines)
})
