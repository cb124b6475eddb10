import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { defaultSearch } from '../../src/core/engine/request.ts'
import { install } from '../../src/core/models/install.ts'
import { planModel } from '../../src/core/library/model-library.ts'
import {
  copyOf,
  editJson,
  largestGap,
  readJson,
  tiny,
  useEmptyHome,
  withModel,
} from './checkpoints.ts'

useEmptyHome()

describe.each(['nllb', 'm2m100', 'marian', 'mbart50', 'mbart', 'bart', 't5', 'envit5'])(
  '%s',
  (name) => {
    const { cases, lastStep } = readJson(tiny(name), 'expected.json')
    const [english, vietnamese] = ['english', 'vietnamese'].map((key) => cases.map((c) => c[key]))
    const expected = cases.flatMap((c) => c.logProbabilities)
    const scores = async (model, first = 0) =>
      (await model.score(english.slice(first), vietnamese.slice(first), defaultSearch)).flatMap(
        (output) => output.logProbabilities,
      )

    test('splits and frames text as transformers does, and joins it again', () =>
      withModel(tiny(name), 'fp32', async ({ tokenizer, converted: { framing } }) => {
        const sources = await tokenizer.encode(english)
        const targets = (await tokenizer.encode(vietnamese, 'target')).map(({ ids }) => ids)
        expect(
          sources.map(({ ids }) => [...framing.beforeSource, ...ids, ...framing.afterSource]),
        ).toEqual(cases.map((c) => c.source))
        expect(targets).toEqual(cases.map((c) => c.target))
        expect(await tokenizer.decode(targets)).toEqual(vietnamese)
        expect(tokenizer.pieceOf(tokenizer.idOf(' t'))).toBe(' t')
      }))

    test('takes the names of special tokens for plain text', () =>
      withModel(tiny(name), 'fp32', async ({ tokenizer, converted: { framing } }) => {
        const [{ ids }] = await tokenizer.encode(['a </s> <s> <pad> vie_Latn vi_VN >>vie<< a'])
        expect(ids).not.toContain(framing.end)
        expect(ids).not.toContain(framing.beforeTarget[0])
      }))

    test('gives every piece the probability that transformers does', () =>
      withModel(tiny(name), 'fp32', async (model) => {
        expect(largestGap(await scores(model), expected)).toBeLessThan(2e-4)
        const [source] = await model.tokenizer.encode(english.slice(-1))
        const { target } = cases.at(-1)
        const { end } = model.converted.framing
        const prompts = lastStep.map((_, id) => ({ source, prefix: [...target, id, end] }))
        const found = []
        await model.decode(prompts, defaultSearch, (id, [output]) => {
          found[id] = output.logProbabilities[target.length]
        })
        expect(largestGap(found, lastStep)).toBeLessThan(2e-4)
      }))

    test('is the same model once installed as fp16', async () => {
      const plan = await planModel(tiny(name))
      await install(plan)
      expect(largestGap(await withModel(plan.id, 'fp32', scores), expected)).toBeLessThan(2e-4)
    })

    test('stays close in int8, where a sentence does not depend on its batch', () =>
      withModel(tiny(name), 'int8', async (model) => {
        const [together, alone] = [await scores(model), await scores(model, 2)]
        const gaps = together.map((score, i) => Math.abs(score - expected[i]))
        expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length).toBeLessThan(0.05)
        expect(alone).toEqual(together.slice(-alone.length))
      }))

    test('scores what a beam finds as it scores the same tokens forced', () =>
      withModel(tiny(name), 'fp32', async (model) => {
        const [source] = await model.tokenizer.encode(english)
        let found, forced
        await model.decode([{ source }], defaultSearch, (_, [output]) => (found = output))
        const prefix = [...found.tokens, model.converted.framing.end]
        await model.decode([{ source, prefix }], defaultSearch, (_, [output]) => (forced = output))
        expect(largestGap(found.logProbabilities, forced.logProbabilities)).toBeLessThan(2e-4)
      }))
  },
)

test('a T5 that states its prompt gets that prompt', async () => {
  const folder = copyOf(tiny('t5'))
  editJson(join(folder, 'config.json'), (config) => {
    config.task_specific_params = { translation_en_to_vi: { prefix: 'to the market: ' } }
  })
  const prompt = await withModel(folder, 'int8', (model) =>
    model.tokenizer.decode([model.sourceTags]),
  )
  expect(prompt).toEqual(['to the market:'])
})

test.each([
  [{ model_type: 'gpt2' }, 'unsupported-model', /type "gpt2"/],
  [{ activation_function: 'mish' }, 'unsupported-model', /activation_function/],
  [{ d_model: undefined }, 'unsupported-model', /d_model/],
  [{ d_model: 16 }, 'bad-model', /sizes/],
  [{ decoder_layers: 1 }, 'bad-model', /sizes/],
  [{ decoder_layers: 3 }, 'bad-model', /no float tensor named decoder.layers.2/],
  [{ model_type: 'mbart' }, 'unsupported-model', /no language en_XX/],
])('a config.json with %j is refused by name', async (change, code, message) => {
  const folder = copyOf(tiny('bart'))
  editJson(join(folder, 'config.json'), (config) => Object.assign(config, change))
  await expect(withModel(folder, 'int8', () => {})).rejects.toMatchObject({
    code,
    message: expect.stringMatching(message),
  })
})
