// Times the app's aids with 50,000 terms and 500,000 corrections in its database. Needs Node 22 or newer:
// npx electron-vite build && xvfb-run -a npx tsx bench/review.ts DATA [DOCUMENT]
import { copyFileSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { recaller, remember } from '../src/core/store/corrections.ts'
import { aidsFileName, aidsMigrations } from '../src/core/store/aids-migrations.ts'
import { openDatabase } from '../src/core/store/database.ts'
import { nearMatches } from '../src/core/store/near-matches.ts'
import { changeTerms, listTerms } from '../src/core/store/terms.ts'
import { sentenceKey } from '../src/core/text/sentence-key.ts'
import { buildGlossary, termKey } from '../src/core/translate/glossary/glossary.ts'
import { launch, makeHome } from '../test/desktop/launch.ts'
import { percentile, readPairs } from './sample-history.ts'

const [dataFolder, document] = process.argv.slice(2)
if (!dataFolder) throw new Error('usage: tsx bench/review.ts DATA [DOCUMENT]')

const [english, vietnamese] = readPairs(dataFolder)
const sample = english.slice(0, 40)
const home = makeHome()

function cpuMilliseconds(work: () => unknown): number {
  const before = process.cpuUsage()
  work()
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1000
}

function report(name: string, times: readonly number[]): void {
  const figures = [0.5, 0.95, 1].map((share) => percentile(times, share).toFixed(1))
  console.log(`${name}: ${figures.join(' / ')} ms (median / p95 / worst)`)
}

function fillDatabase(): void {
  const database = openDatabase(join(home, aidsFileName), aidsMigrations)
  const corrections = Array.from({ length: 500_000 }, (_, n) => ({
    english: `${english[n % english.length]!} (${n})`,
    vietnamese: vietnamese[n % english.length]!,
  }))
  const words = english.join(' ').split(' ')
  const put = Array.from({ length: 50_000 }, (_, n) => ({
    english: `${words[n % words.length]!} entry${n}`,
    vietnamese: 'mục',
  }))
  const recall = recaller(database)
  const steps = {
    'store the corrections': () => remember(database, corrections),
    'store the terms': () => changeTerms(database, { remove: [], put }, termKey),
    'load the glossary, once after each change': () => buildGlossary(listTerms(database)),
    [`look up ${english.length} sentences`]: () => english.map(sentenceKey).map(recall),
  }
  for (const [name, step] of Object.entries(steps))
    console.log(`${name}: ${cpuMilliseconds(step).toFixed(0)} ms of CPU time`)
  const near = sample.map((sentence) => cpuMilliseconds(() => nearMatches(database, sentence)))
  report('near matches, CPU time', near)
  database.close()
}

fillDatabase()
const { app, page } = await launch(home)
await page.locator('.offline').waitFor()

for (const want of ['sentences', 'words', 'completion']) {
  const times: number[] = []
  for (const [i, sentence] of sample.entries()) {
    const prefix = want === 'sentences' ? '' : vietnamese[i]!.split(' ', 4).join(' ')
    const query = JSON.stringify({ english: sentence, prefix, want })
    times.push(
      await page.evaluate(`(async () => {
        const asked = performance.now()
        const { failure } = await dich.ask('wordings', ${query})
        if (failure) throw new Error(failure.code)
        return performance.now() - asked
      })()`),
    )
  }
  report(`from the page to its answer, for ${want}`, times)
}

if (document) {
  const copy = join(home, basename(document))
  copyFileSync(document, copy)
  await page.evaluate(`dich.ask('addDocuments', [${JSON.stringify(copy)}])`)
  await page.getByRole('button', { name: 'Review' }).click({ timeout: 0 })
  console.log(await page.locator('footer [role=status]').innerText())
  // Ten stretches, spread over the whole document, at 60 pixels a frame.
  const frames = await page.evaluate<number[]>(`(async () => {
    const [list, stamps] = [document.querySelector('[role=list]'), []]
    for (let frame = 0; frame <= 600; frame++) {
      list.scrollTop = frame % 60 ? list.scrollTop + 60 : (list.scrollHeight * frame) / 600
      stamps.push(await new Promise(requestAnimationFrame))
    }
    return stamps.slice(1).map((stamp, i) => stamp - stamps[i])
  })()`)
  report('frames while scrolling the review', frames)
}

await app.close()
rmSync(home, { recursive: true })
