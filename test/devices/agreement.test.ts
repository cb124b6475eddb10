import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { devices, gpuNames } from '../../src/core/engine/device.ts'
import { defaultSearch } from '../../src/core/engine/request.ts'
import { ort } from '../../src/core/engine/runtime.ts'
import { selfTestSentences } from '../../src/core/library/self-test-sentences.ts'
import { largestGap, readJson, tiny } from '../models/checkpoints.ts'
import { best, builtInModels, families, hasSwiftShader, onCpu, using } from './devices.ts'

// The shortest, as each step takes SwiftShader about a second.
const sentences = selfTestSentences
  .toSorted(([, a], [, b]) => a.length - b.length)
  .slice(0, 20)
  .map(([english]) => english)
const heads = [
  { layer: 0, head: 1, lag: 0 },
  { layer: 0, head: 0, lag: 1 },
]
const waysToRun = (overSwiftShader) => [
  ...gpuNames.map((name) => [name, onCpu(name)]),
  ...(hasSwiftShader && overSwiftShader ? [['webgpu, over SwiftShader', devices.webgpu]] : []),
]
const tokensOf = (outputs) => outputs.map(({ tokens }) => tokens.join())

/** Rounding may tip a near tie, and must change little else. */
function expectAgreement(found, exact) {
  const same = found.map((output, i) => [output, exact[i]]).filter(([a, b]) => a.text === b.text)
  expect(same.length).toBeGreaterThanOrEqual(18)
  for (const [a, b] of same) expect(Math.abs(a.score - b.score)).toBeLessThan(0.03)
}

describe.each(builtInModels)('%s', (model) => {
  const decode = (options, settings) =>
    using({ model, ...options }, (opened) => best(opened, sentences, settings))

  test.each(gpuNames)("gives the CPU's tokens from the float32 graphs for %s", async (name) => {
    const found = await decode({ device: onCpu(name), precision: 'fp32' })
    expect(tokensOf(found)).toEqual(tokensOf(await decode({ precision: 'fp32' })))
  })

  test.each(gpuNames)('agrees with the CPU in the precision shipped for %s', async (name) => {
    expectAgreement(await decode({ device: onCpu(name) }), await decode({ precision: 'fp32' }))
  })

  test("agrees with float16 caches on the CPU, as a large model's are", async () => {
    expectAgreement(await decode({ precision: 'fp16' }), await decode({ precision: 'fp32' }))
  })

  test.skipIf(!hasSwiftShader)(
    'agrees with the CPU on WebGPU, over SwiftShader',
    async () => {
      const found = await decode({ device: devices.webgpu }, { beam: 1 })
      expectAgreement(found, await decode({ precision: 'fp32' }, { beam: 1 }))
    },
    300_000,
  )
})

describe.each(families)('a tiny %s', (family) => {
  const model = tiny(family)
  const { cases } = readJson(model, 'expected.json')
  const [english, vietnamese] = ['english', 'vietnamese'].map((key) => cases.map((c) => c[key]))

  // SwiftShader is slow, so it takes only the layouts that differ most from the built-in model's.
  test.each(waysToRun(family === 'bart'))(
    'scores as transformers does with the graphs for %s',
    (_, device) =>
      using({ model, device, precision: 'fp32' }, async (opened) => {
        const scored = await opened.score(english, vietnamese, defaultSearch)
        const [found, expected] = [scored, cases].map((all) =>
          all.flatMap((each) => each.logProbabilities),
        )
        expect(largestGap(found, expected)).toBeLessThan(2e-4)
      }),
  )

  test.each(waysToRun(family === 't5'))(
    "has the CPU's beam and attention with the graphs for %s",
    async (_, gpu) => {
      const search = (device) =>
        using({ model, device, precision: 'fp32' }, (opened) => best(opened, english, { heads }))
      const [found, exact] = [await search(gpu), await search(devices.cpu)]
      expect(tokensOf(found)).toEqual(tokensOf(exact))
      // Padding differs, and has no weight.
      const weights = (outputs) =>
        outputs.flatMap(({ attention }) => attention.flatMap((row) => [...row].filter(Boolean)))
      expect(weights(exact).length).toBeGreaterThan(0)
      expect(largestGap(weights(found), weights(exact))).toBeLessThan(1e-4)
    },
  )
})

test.each(waysToRun(true))('caches outgrow their first size on %s', async (_, gpu) => {
  const long = (device) =>
    using({ model: tiny('nllb'), device, precision: 'fp32' }, async (model) => {
      const [source] = await model.tokenizer.encode(['Yes.'])
      let outputs
      await model.decode([{ source, length: 100 }], defaultSearch, (_, all) => (outputs = all))
      return outputs[0]
    })
  const [found, exact] = [await long(gpu), await long(devices.cpu)]
  expect(found.tokens).toEqual(exact.tokens)
  expect(largestGap(found.logProbabilities, exact.logProbabilities)).toBeLessThan(2e-4)
})

test.skipIf(!hasSwiftShader)(
  'overlapping calls on WebGPU keep apart, and free their buffers',
  async () => {
    const made = vi.spyOn(ort.InferenceSession.prototype, 'run')
    onTestFinished(() => made.mockRestore())
    const overlapping = (device) =>
      using({ model: tiny('nllb'), device, precision: 'fp32' }, (model) =>
        Promise.all([best(model, sentences.slice(0, 3)), best(model, sentences.slice(3, 4))]),
      )
    const [found, exact] = [await overlapping(devices.webgpu), await overlapping(devices.cpu)]
    expect(tokensOf(found.flat())).toEqual(tokensOf(exact.flat()))
    const places = made.mock.settledResults.flatMap(({ value }) =>
      Object.values(value).map(({ location }) => location),
    )
    expect(new Set(places)).toEqual(new Set(['cpu', 'none']))
  },
)
