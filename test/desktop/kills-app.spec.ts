import { once } from 'node:events'
import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from './dich.ts'
import {
  documentMoment,
  documentsIn,
  expectAllDone,
  killAt,
  repeatKills,
  resultsIn,
  timed,
  touched,
} from './killing.ts'
import { electronPath, environment } from './launch.ts'
import { standInHub } from './stand-in-hub.ts'

/** Returns a function, so that the kill waits for no question to the app. */
async function appKiller({ app }) {
  const pid = await app.evaluate(() => process.pid)
  return () => process.kill(pid, 'SIGKILL') && once(app.process(), 'exit')
}

for (const victim of ['app', 'translation process']) {
  test(`the ${victim}, killed in a document, finishes every job unasked`, async ({ dich }) => {
    await dich.start()
    await dich.translate('Good morning.')
    const clean = documentsIn(join(dich.home, 'clean'))
    const duration = await timed(() =>
      dich.ask('addDocuments', [clean]).then(() => dich.finishJobs()),
    )
    const reference = await resultsIn(clean)
    await repeatKills(async (round, share) => {
      await dich.go('Text')
      await dich.translate(`This is round ${round}.`)
      const folder = documentsIn(join(dich.home, `tài liệu ${round}`))
      const pid = await dich.translationPid()
      const kill = victim === 'app' ? await appKiller(dich) : () => process.kill(pid, 'SIGKILL')
      const moment = documentMoment(folder, round, share * duration)
      await dich.ask('addDocuments', [folder])
      await moment
      await kill()
      const landed = readdirSync(join(dich.home, 'jobs')).some((name) => name.endsWith('.json'))
      expect(reference).toMatchObject(await resultsIn(folder))
      if (victim === 'app') await dich.start()
      await dich.finishJobs()
      await expectAllDone(folder, reference)
      return landed
    })
  })
}

test('the app, killed while it writes, keeps every entry and term that it has shown', async ({
  dich,
}) => {
  await dich.start()
  await repeatKills(async (round, share) => {
    const query = `round${round}x`
    const entries = async () =>
      (await dich.ask('searchHistory', { query }, undefined)).hits.map(({ source }) => source.text)
    const shown = { entries: [], terms: [] }
    async function write(burst) {
      await dich.ask('translateTyped', `${query} ${burst}`, { burst, edited: true })
      shown.entries = await entries()
      const term = { english: `${query} term${burst}`, vietnamese: 'mục' }
      if ((await dich.ask('changeTerms', [], [term])).value) shown.terms.push(term)
    }
    const kill = await appKiller(dich)
    let burst = 0
    while (burst <= share * 10) await write(burst++)
    // SQLite has a journal only in the middle of a transaction.
    const killed = touched(dich.home, round % 2 ? /aids\.db-journal/ : /history\.db-journal/).then(
      kill,
    )
    await Promise.allSettled([write(burst), killed])

    await dich.start()
    expect(shown.entries.length).toBeGreaterThanOrEqual(burst)
    expect(await entries()).toEqual(expect.arrayContaining(shown.entries))
    expect((await dich.ask('listTerms')).value).toEqual(expect.arrayContaining(shown.terms))
    expect((await dich.ask('connect')).state.notices).toEqual([])
    return true
  })
})

test('the app, killed in a migration, starts with sound databases', async ({ dich }) => {
  await repeatKills(async (round, share) => {
    for (const name of ['aids.db', 'history.db']) rmSync(join(dich.home, name), { force: true })
    const begun = touched(dich.home, round % 2 ? /aids\.db-journal/ : /history\.db-journal/)
    const moment = begun.then(() => share > 0.6 && sleep(1))
    await killAt(moment, electronPath(), ['.'], environment(dich.home))
    const landed = readdirSync(dich.home).some((name) => name.endsWith('-journal'))
    await dich.start()
    await dich.translate('Good morning.')
    expect((await dich.ask('searchHistory', { query: 'morning' }, undefined)).hits).toHaveLength(1)
    expect(await dich.ask('listTerms')).toEqual({ value: [] })
    expect((await dich.ask('connect')).state.notices).toEqual([])
    await dich.app.close()
    dich.app = undefined
    return landed
  })
})

test('the app, killed in a download, has the whole model or resumes', async ({ dich }) => {
  const env = { HF_ENDPOINT: (await standInHub()).url }
  const install = () => dich.ask('planModel', 'nllb').then(() => dich.ask('addPlannedModel'))
  await dich.start({}, [], env)
  const duration = await timed(install)
  await repeatKills(async (_, share) => {
    await dich.ask('removeModel', 'nllb')
    const kill = await appKiller(dich)
    const [cutShort] = await Promise.allSettled([install(), sleep(share * duration).then(kill)])
    await dich.start(undefined, [], env)
    const { state } = (await dich.ask('listModels')).find(({ id }) => id === 'nllb')
    if (state !== 'installed')
      expect(await install()).toMatchObject({ value: { verdict: 'passed' } })
    await dich.ask('useModel', 'nllb')
    await dich.translate('Gate 11 is open.')
    await expect(dich.translation).toContainText('11')
    return cutShort.status === 'rejected'
  })
})
