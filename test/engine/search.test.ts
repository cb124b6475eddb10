import { afterAll, beforeAll, expect, test } from 'vitest'
import { BeamSearch } from '../../src/core/engine/beam-search.ts'
import { defaultSearch } from '../../src/core/engine/request.ts'
import { TextModel } from '../../src/core/translate/text-model.ts'

const subjects = [
  'My sister',
  'The old teacher from the village',
  'Nobody',
  'A group of 12 students',
]
const predicates = [
  'left.',
  'wants to build a new school near the river next year.',
  'could not explain why the price of rice, which had fallen all winter, rose again in the spring.',
]
const sentences = subjects.flatMap((subject) =>
  predicates.map((predicate) => `${subject} ${predicate}`),
)

let model
beforeAll(async () => (model = await TextModel.open({ threads: 1 })))
afterAll(() => model.close())

async function decode(texts, settings = {}, prefixes = []) {
  const sources = await model.tokenizer.encode(texts)
  const results = []
  const prompts = sources.map((source, i) => ({ source, prefix: prefixes[i] }))
  await model.decode(
    prompts,
    { ...defaultSearch, ...settings },
    (i, outputs) => (results[i] = outputs),
  )
  return results
}

const sum = (values) => values.reduce((a, b) => a + b)

test.each([1, 5])(
  'at beam %i, a sentence gets the same scores alone as in a batch',
  async (beam) => {
    const together = await decode(sentences, { beam })
    for (const [i, sentence] of sentences.entries()) {
      const [[alone]] = await decode([sentence], { beam })
      expect(alone.tokens).toEqual(together[i][0].tokens)
      expect(alone.score).toBeCloseTo(together[i][0].score, 2)
    }
  },
)

test('every hypothesis scores the same when it is forced alone, so beams share the cache rightly', async () => {
  const [list] = await decode([sentences[5]], { nBest: 5, margin: Infinity })
  expect(list).toHaveLength(5)
  const endToken = model.converted.framing.end
  const forced = await decode(
    list.map(() => sentences[5]),
    {},
    list.map(({ tokens }) => [...tokens, endToken]),
  )
  list.forEach(({ tokens, logProbabilities, score }, i) => {
    expect(forced[i][0].tokens).toEqual(tokens)
    expect(logProbabilities).toHaveLength(tokens.length + 1)
    expect(forced[i][0].score).toBeCloseTo(score, 1)
  })
})

test('an n-best list is distinct and ranked', async () => {
  const [list] = await decode([sentences[1]], { nBest: 5, margin: Infinity })
  expect(new Set(list.map(({ tokens }) => tokens.join())).size).toBe(5)
  expect(list.map(({ score }) => score)).toEqual(
    list.map(({ score }) => score).sort((a, b) => b - a),
  )
})

test('a beam finds better scores than greedy search', async () => {
  const total = async (beam) => sum((await decode(sentences, { beam })).map(([best]) => best.score))
  expect(await total(5)).toBeGreaterThan(await total(1))
})

test('pruning keeps nearly all that the beam gains over greedy search', async () => {
  const total = async (settings) => sum((await decode(sentences, settings)).map(([a]) => a.score))
  const [greedy, whole] = [await total({ beam: 1 }), await total({ margin: Infinity })]
  expect((await total({})) - greedy).toBeGreaterThan(0.6 * (whole - greedy))
})

test('of hypotheses that end in the same two tokens, only the best goes on', () => {
  const rules = { opening: [0], end: 9, banned: new Set() }
  const paths = (settings) => {
    const search = new BeamSearch({ source: [], maxLength: 9 }, settings, rules)
    const advance = (...tokens) => {
      const candidates = { token: (_, rank) => tokens[rank], score: (_, rank) => -0.1 * rank }
      search.advance({ ...candidates, count: tokens.length, forcedScore: () => -9 }, 0)
      return search.live.length
    }
    return [advance(1, 2), advance(3), advance(4)]
  }
  expect(paths(defaultSearch)).toEqual([2, 2, 1])
  expect(paths({ ...defaultSearch, nBest: 2 })).toEqual([2, 2, 2])
})

test('repeats can be forbidden', async () => {
  const [[{ tokens }]] = await decode(['It is good, it is good, it is good, it is good.'], {
    noRepeat: 2,
  })
  const pairs = tokens.slice(1).map((token, i) => `${tokens[i]} ${token}`)
  expect(new Set(pairs).size).toBe(pairs.length)
})

test('int8 stays close to float32', async () => {
  const exact = await TextModel.open({ threads: 1, precision: 'fp32' })
  const targets = (await decode(sentences)).map(([best]) => best.text)
  const [rounded, whole] = await Promise.all(
    [model, exact].map((each) => each.score(sentences, targets, defaultSearch)),
  )
  await exact.close()
  const errors = rounded.map(({ score }, i) => Math.abs(score - whole[i].score))
  expect(Math.max(...errors)).toBeGreaterThan(0)
  expect(sum(errors) / errors.length).toBeLessThan(0.05)
})
