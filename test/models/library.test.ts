import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import * as library from '../../src/core/library/model-library.ts'
import { install } from '../../src/core/models/install.ts'
import { checkpointOf, homeOf } from '../../src/core/models/model-store.ts'
import { dataFolder } from '../../src/core/paths.ts'
import { copyOf, problem, tiny, useEmptyHome, withModel } from './checkpoints.ts'

useEmptyHome()

const info = (id) => library.listModels().find((model) => model.id === id)
const add = async (folder, options) => library.addModel(await library.planModel(folder), options)
const graphs = () => readdirSync(join(dataFolder(), 'graphs'))

test('a sound model becomes the default, outlives its folder, and is removed without trace', async () => {
  const folder = copyOf(resolve('models/builtin'), 'my fine-tune')
  expect(await add(folder)).toMatchObject({ verdict: 'passed' })
  rmSync(folder, { recursive: true })
  expect(info('my fine-tune')).toMatchObject({
    state: 'installed',
    isDefault: true,
    selfTest: { verdict: 'passed' },
  })
  expect(await withModel(undefined, 'int8', (model) => model.name)).toBe('my fine-tune')

  await library.removeModel('my fine-tune')
  expect(library.defaultModel()).toBe('builtin')
  expect([...graphs(), ...readdirSync(join(dataFolder(), 'models'))]).toEqual([])
})

test('a model that fails its self-test is not the default, but can be named or chosen', async () => {
  const { verdict, score, floor } = await add(tiny('bart'))
  expect(verdict).not.toBe('passed')
  expect(score).toBeLessThan(floor)
  expect(library.defaultModel()).toBe('builtin')
  expect(await withModel('bart', 'int8', (model) => model.name)).toBe('bart')
  await library.setDefaultModel('bart')
  expect(library.defaultModel()).toBe('bart')
  await library.checkModel('bart')
  expect(library.defaultModel()).toBe('builtin')
})

test.each(['storing', 'converting'])(
  'cancelling while %s leaves the earlier version',
  async (at) => {
    const plan = await library.planModel(tiny('t5'))
    await install(plan)
    const before = [readdirSync(homeOf('t5')), graphs(), checkpointOf('t5')]
    const cancel = new AbortController()
    const onProgress = ({ phase, share }) => phase === at && share > 0.3 && cancel.abort()
    await expect(install(plan, { signal: cancel.signal, onProgress })).rejects.toMatchObject({
      name: 'AbortError',
    })
    expect([readdirSync(homeOf('t5')), graphs(), checkpointOf('t5')]).toEqual(before)
    await install(plan)
    expect(checkpointOf('t5')).not.toBe(before[2])
    expect(graphs()).toHaveLength(1)
  },
)

test('a model that cannot be converted leaves nothing, and its own folder is named', async () => {
  const folder = copyOf(tiny('bart'))
  const path = join(folder, 'tokenizer.json')
  writeFileSync(path, readFileSync(path).subarray(0, 500))
  await expect(add(folder)).rejects.toMatchObject(
    problem('bad-model', /copy.tokenizer.json is damaged/),
  )
  expect(existsSync(homeOf('copy'))).toBe(false)
  expect(graphs()).toEqual([])
})

test('an import never takes the name of another model', async () => {
  await install(await library.planModel(tiny('t5')))
  const ids = []
  for (const name of ['t5', 'builtin', 'nllb'])
    ids.push((await library.planModel(copyOf(tiny('bart'), name))).id)
  expect(ids).toEqual(['t5-2', 'builtin-2', 'nllb-2'])
})

test('a running process keeps others from a model, and a dead one does not', async () => {
  const plan = await library.planModel(tiny('t5'))
  mkdirSync(homeOf('t5'), { recursive: true })
  writeFileSync(join(homeOf('t5'), `lock-${process.ppid}`), '')
  await expect(install(plan)).rejects.toMatchObject({ code: 'model-busy' })
  rmSync(join(homeOf('t5'), `lock-${process.ppid}`))
  writeFileSync(join(homeOf('t5'), `lock-${2 ** 30}`), '')
  await install(plan)
  expect(info('t5').state).toBe('installed')
})

test('wrong names are answered with what to do', async () => {
  await expect(library.checkModel('nllb')).rejects.toMatchObject(
    problem('missing-model', /models add nllb/),
  )
  await expect(library.planModel('nlb')).rejects.toMatchObject(
    problem('missing-model', /nllb, envit5/),
  )
  await expect(library.planModel('test')).rejects.toMatchObject(
    problem('bad-model', /lacks config/),
  )
  await expect(library.removeModel('builtin')).rejects.toMatchObject({ code: 'shipped-model' })
  for (const name of ['..', '.', '', 'opus-mt'])
    await expect(library.removeModel(name)).rejects.toMatchObject({ code: 'missing-model' })
})

test('what a killed install left is listed, and can be removed', async () => {
  mkdirSync(join(homeOf('someone/model'), 'checkpoint-abc'), { recursive: true })
  writeFileSync(join(dataFolder(), 'models', '.DS_Store'), '')
  const partial = library.listModels().filter(({ state }) => state === 'partial')
  expect(partial.map(({ id }) => id)).toEqual(['someone/model'])
  await library.removeModel('someone/model')
  expect(info('someone/model')).toBeUndefined()
})
