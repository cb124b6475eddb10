import AxeBuilder from '@axe-core/playwright'
import { chromium } from '@playwright/test'
import fc from 'fast-check'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { evaluate } from '../../src/core/eval/evaluation.ts'
import { differences } from '../../src/core/text/differences.ts'
import { ratingPage } from '../../src/core/eval/pages/rating-page.ts'
import { reportPage } from '../../src/core/eval/pages/report-page.ts'

const MARKUP = `</script><!-- <b id="stray">đậm</b> <img src="stray.png"> &amp; $& "'`
const file = (name, words) => ({
  name: `${name} ${MARKUP}`,
  lines: [1, 2, 3].map((n) => `${words} ${n} ${MARKUP}`),
})
const speed = { seconds: 1, linesPerSecond: 3, wordsPerSecond: 30 }
const testSet = { source: file('source', 'Good line'), reference: file('reference', 'Dòng tốt') }
const systems = [{ ...file('careful', 'Câu tốt'), speed }, file('sloppy', 'Câu dở')]
const evaluation = evaluate(testSet, systems)

test('differences are marked word by word', () => {
  expect(differences('Tôi có hai con mèo.', 'Tôi nuôi hai con chó nhỏ.')).toEqual({
    output: ['Tôi ', 'có', ' hai con ', 'mèo', '.'],
    reference: ['Tôi ', 'nuôi', ' hai con ', 'chó nhỏ', '.'],
  })
  expect(differences('một hai ba con mèo', 'con mèo rất là to').output).toEqual([
    '',
    'một hai ba',
    ' con mèo',
  ])
})

test('marking differences loses no character', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'ồ', ' ', '.', '😀'), size: 'medium' })
  fc.assert(
    fc.property(text, text, (output, reference) => {
      const pieces = differences(output, reference)
      expect([pieces.output.join(''), pieces.reference.join('')]).toEqual([output, reference])
    }),
  )
})

test('markup in the text and in names opens no element', () => {
  for (const page of [reportPage(evaluation), ratingPage(evaluation, 3)]) {
    expect(page).toContain('đậm')
    expect(page).not.toMatch(/<b |<img|<!--/)
  }
})

test('a report on blank output has no holes in it', () => {
  const page = reportPage(evaluate(testSet, [{ name: 'blank', lines: ['', '', ''], speed }]))
  expect(page).not.toMatch(/NaN|Infinity|undefined/)
})

const executablePath = [process.env.CHROMIUM, '/usr/bin/chromium', '/usr/bin/google-chrome'].find(
  (path) => path && existsSync(path),
)

describe.skipIf(!executablePath)(
  'in a browser, offline (needs Chromium, or CHROMIUM=its path)',
  () => {
    let browser, folder
    beforeAll(async () => {
      folder = mkdtempSync(join(tmpdir(), 'dich-pages-'))
      browser = await chromium.launch({ executablePath })
    })
    afterAll(async () => {
      await browser.close()
      rmSync(folder, { recursive: true })
    })

    /** The test fails if the page loads anything, or logs an error. */
    async function open(html, beforeLoad = () => {}) {
      const url = pathToFileURL(join(folder, 'page.html'))
      writeFileSync(url, html)
      const page = await (await browser.newContext({ offline: true })).newPage()
      const faults = []
      page.on('request', (request) => request.url() !== url.href && faults.push(request.url()))
      page.on('console', (message) => faults.push(message.text()))
      page.on('pageerror', (error) => faults.push(error.message))
      page.on('dialog', (dialog) => dialog.accept())
      onTestFinished(() => expect(faults).toEqual([]))
      await page.addInitScript(beforeLoad)
      await page.goto(url.href)
      return page
    }
    const violations = async (page) =>
      (await new AxeBuilder({ page }).options({ preload: false }).analyze()).violations.map(
        ({ id }) => id,
      )
    const press = async (page, keys) => {
      for (const key of keys) await page.keyboard.press(key)
    }

    test('the report shows its plots, and markup as text', async () => {
      const page = await open(reportPage(evaluation))
      expect(await page.locator('svg.plot').count()).toBe(2)
      expect(await page.locator('td').first().textContent()).toBe(systems[0].name)
      expect(await page.locator('article').first().locator('dd').allTextContents()).toEqual(
        [testSet.source, systems[0], testSet.reference].map(({ lines }) => lines[0]),
      )
      expect(await violations(page)).toEqual([])
    })

    test('rating is blind, survives a reload, then reveals and exports', async () => {
      const page = await open(ratingPage(evaluation, 3))
      await page.waitForSelector('#form')
      expect(await page.textContent('#original')).toContain(MARKUP)
      expect(await page.isDisabled('#next')).toBe(true)
      expect(await violations(page)).toEqual([])

      for (let line = 1; line <= 3; line++) {
        expect(await page.textContent('main')).not.toMatch(/careful|sloppy/)
        const keys = (await page.textContent('#text0')).includes('tốt') ? '5421a' : '2154b'
        await press(page, keys.slice(0, 2))
        await page.reload()
        await page.waitForSelector('#form')
        expect(await page.textContent('#place')).toBe(`Line ${line} of 3 · ${line - 1} rated`)
        await press(page, [...keys.slice(2), 'Enter'])
      }

      await page.waitForSelector('#results')
      await page.reload()
      await page.waitForSelector('#results')
      expect(await page.isVisible('#form')).toBe(false)
      expect(await page.locator('#tallies td').allTextContents()).toEqual([
        ...[systems[0].name, '3', '5.00', '4.00', '3', '0', '0', '0.250'],
        ...[systems[1].name, '3', '2.00', '1.00', '0', '0', '3', '0.250'],
      ])
      const [download] = await Promise.all([page.waitForEvent('download'), page.click('#export')])
      const { ratings } = JSON.parse(readFileSync(await download.path(), 'utf8'))
      expect(ratings).toHaveLength(6)
      expect(ratings[0]).toMatchObject({
        line: 1,
        translation: systems[0].lines[0],
        adequacy: 5,
        outcome: 'won',
      })
    })

    test('storage is left alone while the page loads, when Chromium may give a false one', async () => {
      const page = await open(ratingPage(evaluation, 3), () => {
        const { storage } = navigator
        const estimate = storage.estimate.bind(storage)
        let answered = false
        storage.estimate = () => estimate().then(() => (answered = true))
        const { get } = Object.getOwnPropertyDescriptor(globalThis, 'localStorage')
        Object.defineProperty(globalThis, 'localStorage', {
          get: () => answered && get.call(globalThis),
        })
      })
      await page.waitForSelector('#form')
      expect(await page.isVisible('#unsaved')).toBe(false)
    })

    test('one system can be rated by mouse, stopping early, even where nothing can be stored', async () => {
      const page = await open(
        ratingPage(evaluate({ reference: testSet.reference }, [systems[0]]), 3),
        () => Object.defineProperty(globalThis, 'localStorage', { value: undefined }),
      )
      await page.waitForSelector('#unsaved')
      for (const grade of ['Most', 'Awkward']) await page.getByLabel(grade).click()
      await page.click('#next')
      await page.getByLabel('Little').click()
      await page.click('#stop')
      expect(await page.locator('#tallies td').allTextContents()).toEqual([
        systems[0].name,
        '1',
        '4.00',
        '3.00',
      ])
    })
  },
)
