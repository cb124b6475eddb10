import fc from 'fast-check'
import { readFileSync, truncateSync, unlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { toFloat16, toFloat32 } from '../../src/core/models/checkpoint/float-types.ts'
import { indexWeights, openWeights } from '../../src/core/models/checkpoint/open-weights.ts'
import { readRows } from '../../src/core/models/checkpoint/stored-tensor.ts'
import { fuzzing, mutationsOf, refusedOr } from '../mutations.ts'
import { copyOf, editJson, problem, tiny, useEmptyHome } from './checkpoints.ts'

useEmptyHome()

const readAll = async (folder) => [...(await indexWeights(folder)).values()].map((t) => readRows(t))

function replaceBytes(path, from, to) {
  writeFileSync(path, readFileSync(path, 'latin1').replace(from, to), 'latin1')
}

test.each([
  ['marian', 'pytorch_model.bin', 'collections\nOrderedDict', 'builtins\nprint'],
  [
    'nllb',
    'pytorch_model.bin',
    'torch._utils\n_rebuild_tensor_v2',
    'torch._utils\n_rebuild_object_v2',
  ],
  ['m2m100', 'pytorch_model-00001-of-00002.bin', 'FloatStorage', 'OtherStorage'],
])('a %s pickle that names anything else is refused', async (name, file, from, to) => {
  const folder = copyOf(tiny(name))
  replaceBytes(join(folder, file), from, to)
  const refused = new RegExp(`asks to run ".*${to.split('\n').at(-1)}"`)
  await expect(indexWeights(folder)).rejects.toMatchObject(problem('bad-model', refused))
})

test.each(['../model.safetensors', '/model.safetensors', 'C:model.safetensors'])(
  'a shard named %s is refused',
  async (shard) => {
    const folder = copyOf(tiny('mbart50'))
    editJson(join(folder, 'model.safetensors.index.json'), (index) => (index.weight_map.x = shard))
    await expect(indexWeights(folder)).rejects.toMatchObject(problem('bad-model', /outside/))
  },
)

test('a missing shard is named', async () => {
  const folder = copyOf(tiny('mbart50'))
  unlinkSync(join(folder, 'model-00002-of-00002.safetensors'))
  await expect(indexWeights(folder)).rejects.toMatchObject(
    problem('bad-model', /00002-of.*missing/),
  )
})

test('a clone made without Git LFS is explained', async () => {
  const folder = copyOf(tiny('bart'))
  writeFileSync(join(folder, 'model.safetensors'), 'version https://git-lfs.github.com/spec/v1\n')
  await expect(indexWeights(folder)).rejects.toMatchObject(problem('bad-model', /git lfs pull/))
})

test.each([
  ['marian', 'pytorch_model.bin'],
  ['t5', 'pytorch_model.bin'],
  ['bart', 'model.safetensors'],
])('%s weights that are cut short or altered give a problem, never a crash', async (name, file) => {
  const folder = copyOf(tiny(name))
  const bytes = readFileSync(join(folder, file))
  for (const length of [bytes.length - 4, bytes.length >> 1, 100, 0]) {
    truncateSync(join(folder, file), length)
    await expect(readAll(folder)).rejects.toMatchObject(problem('bad-model', /damaged/))
  }
  // Names and shapes come first, and a zip's directory last. Between them lie only numbers.
  const altered = fc.oneof(
    mutationsOf(bytes.subarray(0, 8000)).map((head) => [head, bytes.subarray(8000)]),
    mutationsOf(bytes.subarray(-4000)).map((tail) => [bytes.subarray(0, -4000), tail]),
  )
  const property = fc.asyncProperty(altered, async (parts) => {
    writeFileSync(join(folder, file), Buffer.concat(parts))
    await refusedOr(() => readAll(folder))
  })
  await fc.assert(property, fuzzing(30))
})

test('a pickle whose name is a list that doubles sixty times is refused, not spelled out', async () => {
  const folder = copyOf(tiny('marian'))
  const doubled = 'q\0h\0\x86'.repeat(60)
  writeFileSync(join(folder, 'pytorch_model.bin'), `\x80\x02K\x01${doubled}K\x01\x93.`, 'latin1')
  await expect(indexWeights(folder)).rejects.toMatchObject(problem('bad-model', /damaged/))
})

test('some rows of a matrix stored by column are those rows of the whole', async () => {
  const weights = await openWeights(tiny('t5'))
  expect(weights.read('shared.weight', 3, 2)).toEqual(weights.read('shared.weight').slice(24, 40))
})

test('fp16 keeps every half, rounds ties to even, and refuses what it cannot hold', () => {
  const halves = new Uint16Array(65_536)
    .map((_, i) => i)
    .filter((bits) => (bits & 0x7c00) !== 0x7c00)
  const values = toFloat32(halves.buffer, 'F16')
  expect(Buffer.from(toFloat16(values).buffer).equals(Buffer.from(halves.buffer))).toBe(true)
  const ties = values.slice(0, 0x7bff).map((value, i) => (value + values[i + 1]) / 2)
  expect(toFloat16(ties).every((bits, i) => bits === i + (i % 2))).toBe(true)
  for (const value of [65_520, -Infinity, NaN])
    expect(toFloat16(Float32Array.of(value))).toBeUndefined()
})
