import { PDFDocument } from '@cantoo/pdf-lib'
import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, linkSync, readdirSync, readFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { expect, test, vietnamese } from './dich.ts'
import { electronPath, environment } from './launch.ts'
import { crates, docx, pdfOf, paragraphsOf } from './samples.ts'

// Several batches for every core, so that there is a midway on any machine.
const sentences = crates(150 * availableParallelism())
const jobFiles = (dich) => readdirSync(join(dich.home, 'jobs'))

/** The keys of the sentences that have been translated, in a journal of the data folder. */
function journal(dich, name = 'jobs/1.journal') {
  const path = join(dich.home, name)
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n') : []
  const keys = lines.filter((line) => line.endsWith('"]')).map((line) => JSON.parse(line)[0])
  return keys.filter((key) => key !== 'result')
}

/** Starts some work, and freezes the translation process as soon as it has got further. */
async function freezeMidway(dich, begin) {
  await expect.poll(() => dich.translationPid()).toBeDefined()
  const [pid, before] = [await dich.translationPid(), journal(dich).length]
  await begin()
  await expect.poll(() => journal(dich).length, { intervals: [5] }).toBeGreaterThan(before)
  process.kill(pid, 'SIGSTOP')
  expect(journal(dich).length).toBeLessThan(sentences.length)
  return pid
}

async function dropReport(dich) {
  await dich.start()
  const report = dich.write('files/report.docx', await docx(sentences))
  const pid = await freezeMidway(dich, () => dich.drop(report))
  // A second name for the journal, under which it outlasts the job.
  linkSync(join(dich.home, 'jobs/1.journal'), join(dich.home, 'whole.journal'))
  return pid
}

async function expectEachSentenceDoneOnce(dich) {
  await expect(dich.rows).toContainText('sentences · report.vi.docx', { timeout: 150_000 })
  const paragraphs = await paragraphsOf(readFileSync(join(dich.home, 'files/report.vi.docx')))
  const numberIn = (text) => /\d+/.exec(text.replaceAll('.', ''))?.[0]
  expect(paragraphs.map(numberIn)).toEqual(sentences.map(numberIn))
  expect(paragraphs.filter((text) => !vietnamese.test(text))).toEqual([])
  expect(journal(dich, 'whole.journal')).toHaveLength(sentences.length)
  expect(readdirSync(join(dich.home, 'files')).sort()).toEqual(['report.docx', 'report.vi.docx'])
  await dich.app.close()
  expect(jobFiles(dich)).toEqual([])
}

test('finishes a docx whose translation process is killed midway', async ({ dich }) => {
  process.kill(await dropReport(dich), 'SIGKILL')
  await expectEachSentenceDoneOnce(dich)
})

test('stays paused over a restart, and goes on after the whole app is killed', async ({ dich }) => {
  const first = await dropReport(dich)
  await dich.rows.getByRole('button', { name: 'Pause' }).click()
  await expect(dich.rows).toContainText('Paused')
  process.kill(first, 'SIGCONT')

  await dich.restart()
  await dich.go('Documents')
  const second = await freezeMidway(dich, () =>
    dich.rows.getByRole('button', { name: 'Resume' }).click(),
  )
  const main = await dich.app.evaluate(() => process.pid)
  const ended = once(dich.app.process(), 'exit')
  for (const pid of [main, second]) process.kill(pid, 'SIGKILL')
  await ended

  await dich.start()
  await dich.go('Documents')
  await expectEachSentenceDoneOnce(dich)
})

test('answers typing while a document runs, and leaves nothing of a cancelled one', async ({
  dich,
}) => {
  await dich.start()
  await dich.drop(dich.write('files/report.docx', await docx(crates(20_000))))
  await expect(dich.rows).toContainText(/\d+% · about .* left/)
  await dich.go('Text')
  await dich.translate('Gate 7 is closed.')
  await dich.go('Documents')
  await dich.rows.getByRole('button', { name: 'Cancel' }).click()
  await expect(dich.rows).toHaveCount(0)
  await expect.poll(() => jobFiles(dich)).toEqual([])
  expect(readdirSync(join(dich.home, 'files'))).toEqual(['report.docx'])
})

test('takes the files that it is opened with, also when it is running', async ({ dich }) => {
  await dich.start({}, [dich.write('thư mục/báo cáo.txt', 'The port is open.')])
  await expect(dich.rows).toContainText('báo cáo.vi.txt')
  const cwd = dirname(dich.write('thư mục/thư.txt', 'The port is closed.'))
  await promisify(execFile)(electronPath(), [resolve('.'), 'thư.txt'], {
    cwd,
    env: environment(dich.home),
  })
  await expect(dich.rows).toHaveText([/báo cáo/, /thư\.vi\.txt/])
})

test('takes a folder, goes on past a bad file, and replaces a result only when told to', async ({
  dich,
}) => {
  const page = await dich.start()
  dich.write('files/a.docx', 'not a document')
  dich.write('files/b.txt', 'We meet on 03/04/2027.')
  const earlier = dich.write('files/b.vi.txt', 'edited by the user')
  await dich.choose(dirname(earlier))
  await dich.go('Documents')
  await page.getByRole('button', { name: 'Add a folder' }).click()
  await expect(dich.rows).toHaveText([/a\.docx/, /b\.txt.*already a translation/])
  await expect(dich.rows.first().getByRole('button', { name: 'Try again' })).toBeVisible()

  await page.getByRole('button', { name: 'Keep both' }).click()
  await page.getByRole('button', { name: '1 sentence to check' }).click()
  await expect(dich.rows).toContainText(/We meet on.*day first or month first/)
  await dich.go('Documents')
  expect(readFileSync(earlier, 'utf8')).toBe('edited by the user')

  await dich.app.evaluate(({ shell }) => {
    globalThis.opened = []
    shell.openPath = shell.showItemInFolder = async (path) => (globalThis.opened.push(path), '')
  })
  await page.getByRole('button', { name: 'Open', exact: true }).click()
  await page.getByRole('button', { name: 'Show in its folder' }).click()
  const second = join(dich.home, 'files/b (2).vi.txt')
  await expect.poll(() => dich.app.evaluate(() => globalThis.opened)).toEqual([second, second])

  await dich.drop(join(dich.home, 'files/b.txt'))
  await page.getByRole('button', { name: 'Replace it' }).click()
  await expect.poll(() => readFileSync(earlier, 'utf8')).toBe(readFileSync(second, 'utf8'))
})

test('asks for a password until it is right, and keeps neither it nor the text', async ({
  dich,
}) => {
  const page = await dich.start()
  await dich.drop(dich.write('files/pay.pdf', await pdfOf('Your salary is rising.', 'sesame')))
  await page.getByLabel('Password').fill('barley')
  await page.keyboard.press('Enter')
  await expect(dich.rows).toContainText('That password is not right.')
  await page.getByLabel('Password').fill('sesame')
  await page.keyboard.press('Enter')
  await expect(dich.rows).toContainText('pay.vi.pdf')

  await dich.go('History')
  await expect(dich.rows).toContainText('pay.pdf')
  expect(readFileSync(join(dich.home, 'history.db'), 'latin1')).not.toMatch(/sesame|salary/)
})

test('names the pages of a PDF on which no text was found', async ({ dich }) => {
  await dich.start()
  const pdf = await PDFDocument.load(await pdfOf('Your salary is rising.'))
  pdf.addPage()
  await dich.drop(dich.write('files/pay.pdf', await pdf.save()))
  await expect(dich.rows).toContainText('No text was found on page 2')
})
