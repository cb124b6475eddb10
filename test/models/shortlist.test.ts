import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { devices, gpuNames } from '../../src/core/engine/device.ts'
import { defaultSearch } from '../../src/core/engine/request.ts'
import { indexWeights } from '../../src/core/models/checkpoint/open-weights.ts'
import { writeHalfSafetensors } from '../../src/core/models/checkpoint/safetensors.ts'
import { readRows } from '../../src/core/models/checkpoint/stored-tensor.ts'
import { chooseShortlist } from '../../src/core/models/vocabulary/shortlist.ts'
import { hasSwiftShader, onCpu, using } from '../devices/devices.ts'
import { copyOf, editJson, largestGap, tiny, useEmptyHome, withModel } from './checkpoints.ts'

useEmptyHome()

const LARGE = 100_001

/** The tiny mBART with `size` pieces. Those added are other scripts, with weights of their own. */
async function enlarged(size) {
  const folder = copyOf(tiny('mbart'), `size-${size}`)
  const tensors = await indexWeights(tiny('mbart'))
  const shared = tensors.get('model.shared.weight')
  const [known, width] = shared.shape
  const made = (length, seed) => new Float32Array(length).map((_, i) => Math.sin(seed * i) / 2)
  const table = made(size * width, 1.7)
  table.set(readRows(shared))
  for (const [name, values, shape] of [
    ['model.shared.weight', table, [size, width]],
    ['lm_head.weight', made(size * width, 2.3), [size, width]],
    ['final_logits_bias', made(size, 0.9), [1, size]],
  ]) {
    writeFileSync(join(folder, name), values)
    tensors.set(name, { path: join(folder, name), position: 0, type: 'F32', shape })
  }
  await writeHalfSafetensors(join(folder, 'model.safetensors'), tensors, () => {})
  editJson(join(folder, 'config.json'), (config) => (config.vocab_size = size))
  editJson(join(folder, 'tokenizer.json'), ({ model: { vocab } }) => {
    while (vocab.length < size) vocab.push([`ж${vocab.length}`, -20])
  })
  return {
    folder,
    foreign: (count, from = 0) => Array.from({ length: count }, (_, i) => known + 20 + from + i),
  }
}

async function decode(model, prompts, settings = defaultSearch) {
  const results = []
  const asked = prompts.map(({ ids, prefix }) => ({ source: { ids }, prefix }))
  await model.decode(asked, settings, (i, outputs) => (results[i] = outputs))
  return results
}

test('the shortlist keeps Vietnamese in any case and spelling, signs and loanwords', () => {
  const kept = [
    '▁hóa',
    '▁hoá',
    '▁THỦY',
    '▁Nguyễn',
    'ương',
    '▁ngh',
    '▁giếng',
    '▁quýt',
    '▁video',
    '▁“',
    '▁2019',
    'zw',
    '▁',
  ]
  const dropped = ['▁because', '▁und', '中', '▁привет', 'ção', '']
  const pieces = [...Array(LARGE).fill('ж'), ...kept, ...dropped]
  const chosen = chooseShortlist(pieces, 2).filter((id) => id >= LARGE)
  expect(chosen.map((id) => pieces[id])).toEqual(kept)
  expect(chooseShortlist(pieces.slice(0, 100_000), 2)).toBeUndefined()
})

test('with a shortlist, pieces keep their odds, and are a sentence’s own', async () => {
  const [large, small] = [await enlarged(LARGE), await enlarged(1000)]
  const ids = [10, ...large.foreign(3), 11]
  const [outsider] = large.foreign(1, 500)
  const odds = async (model) => {
    const firsts = [12, ...ids, outsider]
    const prompts = firsts.map((id) => ({ ids, prefix: [id, ...firsts, 2] }))
    const scores = (await decode(model, prompts)).map(([output]) => output.logProbabilities[0])
    return scores.map((score) => score - scores[0])
  }
  const listed = await withModel(large.folder, 'fp32', odds)
  expect(largestGap(listed, await withModel(small.folder, 'fp32', odds))).toBeLessThan(1e-4)

  await withModel(large.folder, 'int8', async (model) => {
    const { shortlist } = model.converted
    expect(shortlist.length).toBeLessThan(200)
    const prompts = [[10], ids, large.foreign(40, 100), [11, 12]].map((ids) => ({ ids }))
    const wide = { ...defaultSearch, beam: 8, nBest: 8, margin: 20 }
    const together = await decode(model, prompts, wide)
    const own = together.map((outputs) =>
      outputs.flatMap(({ tokens }) => tokens).filter((id) => !shortlist.includes(id)),
    )
    expect(own[2].length).toBeGreaterThan(0)
    for (const [i, prompt] of prompts.entries()) {
      expect(own[i].filter((id) => !prompt.ids.includes(id))).toEqual([])
      expect(await decode(model, [prompt], wide)).toEqual([together[i]])
    }
  })
})

test.each([3001, LARGE])(
  "a GPU's graphs find the CPU's hypotheses among %i pieces",
  async (size) => {
    const { folder, foreign } = await enlarged(size)
    const prompts = [{ ids: foreign(20) }, { ids: foreign(3, 40), prefix: foreign(2, 90) }]
    const search = (device) =>
      using({ model: folder, device, precision: 'fp32' }, async (model) =>
        (await decode(model, prompts)).map((list) => list.map(({ tokens }) => tokens)),
      )
    const exact = await search(onCpu('cpu'))
    for (const name of gpuNames) expect(await search(onCpu(name))).toEqual(exact)
    if (hasSwiftShader && size === LARGE) expect(await search(devices.webgpu)).toEqual(exact)
  },
)
