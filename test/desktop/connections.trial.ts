import { chmodSync, readFileSync, rmSync } from 'node:fs'
import { spawnSync } from 'node:child_process'
import { join, resolve } from 'node:path'
import { setup as buildCli } from '../build-cli.ts'
import { expect, test, vietnamese } from './dich.ts'
import { electronPath, environment } from './launch.ts'
import { pressHotkey } from './other-program.ts'
import { documentMakers, pictureOf } from './samples.ts'
import { standInHub } from './stand-in-hub.ts'

/** The kernel's view covers native libraries too, which Chromium's own log does not. */
function tracer(dich, program) {
  const log = join(dich.home, 'calls.log')
  const script = `#!/bin/sh\nexec strace -f -qq --seccomp-bpf -s 1 -e trace=connect,sendto,sendmsg,sendmmsg -A -o '${log}' '${program}' "$@"\n`
  const path = dich.write('traced', script)
  chmodSync(path, 0o700)
  // A datagram, such as a name's look-up, needs no connect.
  const outgoing = /^.*sa_family=AF_INET.*/gm
  return { path, connections: () => readFileSync(log, 'utf8').match(outgoing) ?? [] }
}

test('a first start and every kind of use open no connection, and a download does', async ({
  dich,
  other,
}) => {
  const { path, connections } = tracer(dich, electronPath())
  const hub = await standInHub()
  rmSync(join(dich.home, 'graphs'))
  const page = await dich.start(
    { welcomed: false },
    [],
    { HF_ENDPOINT: hub.url },
    { executablePath: path },
  )
  await dich.translate('Thiss is mispelled. See https://example.com/page.')

  const popup = await dich.popup()
  const picture = await pictureOf(page, 'The children are going to school.')
  for (const copy of [() => other.copy('The river is rising.'), () => other.copyPicture(picture)]) {
    await copy()
    await pressHotkey()
    await expect(popup.getByTestId('translation')).toHaveText(vietnamese)
    await popup.keyboard.press('Escape')
    await popup.getByTestId('translation').waitFor({ state: 'detached' })
  }

  const paths = [
    dich.write('files/linked.html', `<img src="${hub.url}/a.png"><p>The port is open.</p>`),
  ]
  for (const [extension, make] of Object.entries(documentMakers(page)))
    paths.push(dich.write(`files/a.${extension}`, await make('The port is open.')))
  await dich.drop(...paths)
  await expect(dich.rows).toHaveCount(paths.length)
  await dich.finishJobs()

  const pair = { english: 'The port is open.', vietnamese: 'Cảng đã mở.' }
  await dich.choose(join(dich.home, 'exported'))
  for (const request of [
    ['wordings', { english: pair.english, prefix: '', want: 'sentences' }],
    ['addToMemory', pair],
    ['changeTerms', [], [{ english: 'port', vietnamese: 'cảng' }]],
    ['saveJob', 1, undefined],
    ['exportTerms'],
    ['exportMemory'],
  ])
    expect(await dich.ask(...request)).not.toHaveProperty('failure')
  expect(await dich.ask('exportHistory', { query: 'port' })).toBe('saved')
  await dich.choose(resolve('models/builtin'))
  await dich.ask('planModelFolder')
  expect(await dich.ask('addPlannedModel')).not.toHaveProperty('failure')
  for (const name of ['History', 'Glossary', 'Memory', 'Models', 'Settings']) await dich.go(name)
  // Chromium puts some of its errands off for a minute.
  await page.waitForTimeout(90_000)
  expect(connections()).toEqual([])

  await dich.ask('planModel', 'nllb')
  expect(connections().join()).toContain(`htons(${new URL(hub.url).port})`)
})

test('the command line opens no connection', async ({ dich }) => {
  buildCli()
  const { path, connections } = tracer(dich, process.execPath)
  const text = dich.write('a.txt', 'The port is open.\n')
  for (const args of [
    ['translate', text],
    ['models', 'list'],
    ['models', 'check'],
    ['eval', '--src', text, '--ref', join(dich.home, 'a.vi.txt')],
    ['doctor'],
  ]) {
    const env = environment(join(dich.home, 'fresh'))
    expect(spawnSync(path, ['out/cli/dich.cjs', ...args], { env }).status).toBe(0)
  }
  expect(connections()).toEqual([])
})
