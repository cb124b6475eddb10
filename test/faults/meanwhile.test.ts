import { execFile, spawnSync } from 'node:child_process'
import { appendFileSync, chmodSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, expect, test } from 'vitest'
import { draftIn } from '../../src/core/drafts.ts'
import { translateFile } from '../../src/core/translate/translate-file.ts'
import { Translator } from '../../src/core/translate/translator.ts'
import { workplace } from '../cli/dich.ts'

const translator = await Translator.open()
afterAll(() => translator.close())

function letter() {
  const place = workplace({ 'a.txt': 'Gate 11 is open.\n' })
  const [source, result] = ['a.txt', 'a.vi.txt'].map((name) => join(place.folder, name))
  const translate = (options) => translateFile(translator, source, options)
  return { ...place, source, result, translate }
}

test('a source that is saved midway is translated as it now is', async () => {
  const { source, translate, read } = letter()
  await translate({
    onProgress: () => read('a.txt').includes('11') && writeFileSync(source, 'Gate 220 is open.\n'),
  })
  expect(read('a.vi.txt').match(/\d+/g)).toEqual(['220'])
})

test('a source that keeps changing gives no result', async () => {
  const { source, translate, list } = letter()
  await expect(translate({ onProgress: () => appendFileSync(source, '\n') })).rejects.toThrow(
    'keeps changing',
  )
  expect(list()).toEqual(['a.txt'])
})

test('a source that is deleted midway is still translated', async () => {
  const { source, translate, read } = letter()
  await translate({ onProgress: () => rmSync(source) })
  expect(read('a.vi.txt')).toContain('11')
})

test('a result that appears midway is not replaced', async () => {
  const { result, translate, read } = letter()
  await expect(translate({ onProgress: () => writeFileSync(result, 'mine') })).rejects.toThrow(
    'already exists',
  )
  expect(read('a.vi.txt')).toBe('mine')
})

test('a resumed job replaces its own result, unless someone has edited it', async () => {
  const { result, translate } = letter()
  const cache = new Map()
  await translate({ cache })
  await expect(translate({ cache })).resolves.toMatchObject({ output: result })
  appendFileSync(result, 'mine')
  await expect(translate({ cache })).rejects.toThrow('already exists')
})

test('a private source gives a private result', async () => {
  const { source, result, translate } = letter()
  chmodSync(source, 0o400)
  await translate()
  expect(statSync(result).mode & 0o777).toBe(0o600)
})

test('the next write clears away a dead process’s draft, and not a living one’s', async () => {
  const { folder, dich, list } = letter()
  const living = await draftIn(folder)
  const dead = join(
    folder,
    basename(living).replace(`-${process.pid}-`, `-${spawnSync('true').pid}-`),
  )
  for (const draft of [living, dead]) writeFileSync(draft, 'half')
  dich(['translate', 'a.txt'])
  expect(list()).toEqual([basename(living), 'a.txt', 'a.vi.txt'])
})

test('processes that convert one model at once all translate, and leave one copy', async () => {
  const { folder, list } = workplace()
  const env = { ...process.env, DICH_HOME: join(folder, 'Dữ liệu của tôi') }
  const args = [resolve('out/cli/dich.cjs'), 'translate', '--text', 'Gate 11 is open.']
  const runs = await Promise.all(
    [1, 2, 3].map(() => promisify(execFile)(process.execPath, args, { env })),
  )
  expect([...new Set(runs.map(({ stdout }) => stdout))]).toEqual([expect.stringContaining('11')])
  expect(list().filter((path) => path.endsWith('step.onnx'))).toHaveLength(1)
})

test.each(['step.onnx', 'embeddings.bin', 'manifest.json'])(
  'a cut-off %s is made again',
  (name) => {
    const { folder, list, dich } = workplace()
    const translate = () =>
      dich(['translate'], 'The river is rising.', { DICH_HOME: folder }).stdout
    const before = translate()
    truncateSync(
      join(
        folder,
        list().find((path) => path.endsWith(name)),
      ),
      100,
    )
    expect([before, translate()]).toEqual([expect.stringContaining('sông'), before])
  },
)

test.each([
  'Báo cáo quý 1 (bản cuối)',
  'Hợp đồng'.normalize('NFD'),
  `-50% #1 & 'more' [x]`,
  'ế'.repeat(82),
])('translates a file and a folder named %s', (name) => {
  const { dich, read } = workplace({ [`${name}/${name}.txt`]: 'Gate 11 is open.' })
  expect(dich(['translate', '--', name]).status).toBe(0)
  expect(read(`${name}/${name}.vi.txt`)).toContain('11')
})
