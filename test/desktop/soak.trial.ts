import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from './dich.ts'
import { documentMakers } from './samples.ts'

const rounds = 10
const each = { requests: 2000, documents: 20 }

/** Over all of the app's processes. Mapped files are left out: other programs share them. */
async function usage({ app }) {
  const processes = await app.evaluate(({ app }) => app.getAppMetrics())
  const use = { megabytes: 0, files: 0 }
  for (const { pid, type, name = type } of processes) {
    const megabytes = Math.round(
      /^Anonymous: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1] / 1024,
    )
    use[name] = (use[name] ?? 0) + megabytes
    use.megabytes += megabytes
    use.files += readdirSync(`/proc/${pid}/fd`).length
  }
  return use
}

/** Every sentence is new, and is an entry of its own in the history. Runs in the page. */
async function typeSentences([first, count]) {
  for (let burst = first; burst < first + count; burst++) {
    const { value } = await window.dich.ask('translateTyped', `Open box ${burst}.`, {
      burst,
      edited: true,
    })
    if (!value?.text.replaceAll('.', '').includes(burst)) throw new Error(`request ${burst} failed`)
  }
}

test('memory and open files stay flat over 20,000 requests and 200 documents', async ({ dich }) => {
  const page = await dich.start()
  await dich.translate('Good morning.')
  const pid = await dich.translationPid()
  const makers = Object.entries(documentMakers(page))
  const samples = []
  for (let round = 0; round < rounds; round++) {
    await page.evaluate(typeSentences, [round * each.requests, each.requests])
    const paths = []
    for (let number = round * each.documents; paths.length < each.documents; number++) {
      const [extension, make] = makers[number % makers.length]
      paths.push(
        dich.write(
          `files/${number}.${extension}`,
          await make(`Crate ${number} was sent to the north.`),
        ),
      )
    }
    await dich.ask('addDocuments', paths)
    await dich.finishJobs(600_000)
    // A finished row keeps its sentences for review, until it is cleared.
    await dich.ask(
      'removeJobs',
      (await dich.ask('connect')).jobs.map(({ id }) => id),
    )
    samples.push(await usage(dich))
  }
  console.table(samples)

  expect(await dich.translationPid()).toBe(pid)
  // Collections come and go, and a leak would raise the least that is ever in use.
  const growth = (key) => {
    const least = (some) => Math.min(...some.map((sample) => sample[key]))
    return least(samples.slice(-3)) / least(samples.slice(2, 5))
  }
  expect(growth('megabytes')).toBeLessThan(1.1)
  expect(growth('files')).toBeLessThan(1.02)
})
