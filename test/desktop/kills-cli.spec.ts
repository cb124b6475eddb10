import { execFile } from 'node:child_process'
import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { setup as buildCli } from '../build-cli.ts'
import { expect, test } from './dich.ts'
import {
  documentMoment,
  documentsIn,
  expectAllDone,
  killAt,
  repeatKills,
  resultsIn,
  timed,
} from './killing.ts'
import { environment } from './launch.ts'
import { standInHub } from './stand-in-hub.ts'

test.beforeAll(buildCli)

function commandLine(home, variables = {}) {
  const env = { ...environment(home), ...variables }
  const words = (args) => ['out/cli/dich.cjs', ...args]
  return {
    run: async (...args) =>
      (await promisify(execFile)(process.execPath, words(args), { env })).stdout,
    kill: (moment, ...args) => killAt(moment, process.execPath, words(args), env),
  }
}

const greeting = ['translate', '--text', 'Gate 11 is open.']

test('the command line, killed in a document, leaves whole results or none', async ({ dich }) => {
  const { run, kill } = commandLine(dich.home)
  const clean = documentsIn(join(dich.home, 'clean'))
  const duration = await timed(() => run('translate', clean))
  const reference = await resultsIn(clean)
  await repeatKills(async (round, share) => {
    const folder = documentsIn(join(dich.home, `tài liệu ${round}`))
    const landed = await kill(documentMoment(folder, round, share * duration), 'translate', folder)
    expect(reference).toMatchObject(await resultsIn(folder))
    await run('translate', folder, '--force')
    await expectAllDone(folder, reference)
    return landed
  })
})

test('the command line, killed in a conversion, converts again', async ({ dich }) => {
  const home = join(dich.home, 'fresh')
  const { run, kill } = commandLine(home)
  let reference
  const duration = await timed(async () => (reference = await run(...greeting)))
  await repeatKills(async (_, share) => {
    rmSync(home, { recursive: true })
    const landed = await kill(sleep(share * duration), ...greeting)
    expect(await run(...greeting)).toBe(reference)
    expect(
      readdirSync(home, { recursive: true }).filter((path) => path.endsWith('encoder.onnx')),
    ).toHaveLength(1)
    return landed
  })
})

test('the command line, killed in a download, has the whole model or resumes', async ({ dich }) => {
  const home = join(dich.home, 'fresh')
  const { run, kill } = commandLine(home, { HF_ENDPOINT: (await standInHub()).url })
  const add = ['models', 'add', 'nllb', '--yes']
  const duration = await timed(() => run(...add))
  const reference = await run(...greeting, '--model', 'nllb')
  await repeatKills(async (round, share) => {
    rmSync(home, { recursive: true })
    // The download itself is the first and shortest part, so every other kill comes early.
    const landed = await kill(sleep(share * duration * (round % 2 ? 1 : 0.3)), ...add)
    const { models } = JSON.parse(await run('models', 'list', '--json'))
    if (models.find(({ id }) => id === 'nllb').state !== 'installed') await run(...add)
    expect(await run(...greeting, '--model', 'nllb')).toBe(reference)
    return landed
  })
})
