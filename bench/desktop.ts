// Times the built app on an X display, with 500,000 entries in its history. Needs Node 22 or newer:
// npx electron-vite build && xvfb-run -a -s '-noreset -screen 0 1280x1024x24' npx tsx bench/desktop.ts DATA
import type { Page } from '@playwright/test'
import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  electronPath,
  environment,
  launch,
  makeHome,
  pageOf,
  type Launched,
} from '../test/desktop/launch.ts'
import { cpuMilliseconds } from './process-tree.ts'
import { percentile, readPairs, sampleHistory } from './sample-history.ts'

const dataFolder = process.argv[2]
if (!dataFolder) throw new Error('usage: tsx bench/desktop.ts DATA')

const [english] = readPairs(dataFolder)
const home = makeHome()
copyFileSync(sampleHistory(dataFolder), join(home, 'history.db'))

function report(name: string, times: readonly number[]): void {
  const at = (share: number): string => percentile(times, share).toFixed(0)
  console.log(`${name}: median ${at(0.5)} ms, p95 ${at(0.95)} ms, worst ${at(1)} ms`)
}

/** The time at which the frame that first meets the condition has been drawn. */
function drawn(page: Page, condition: string): Promise<number> {
  return page.evaluate(`new Promise((tell) => {
    const check = () => {
      if (!(${condition})) return
      observer.disconnect()
      requestAnimationFrame(() => setTimeout(() => tell(Date.now())))
    }
    const observer = new MutationObserver(check)
    observer.observe(document, { subtree: true, childList: true })
    check()
  })`)
}

async function start(): Promise<Launched & { milliseconds: number }> {
  const launched = await launch(home)
  const ready = await drawn(launched.page, `document.querySelector('.offline')`)
  const began = await launched.app.evaluate(() => performance.timeOrigin)
  return { ...launched, milliseconds: ready - began }
}

/** From before the key is pressed to the frame with the translation, for sentences never seen. */
async function timeHotkey(popup: Page, sentences: readonly string[]): Promise<number[]> {
  const times: number[] = []
  for (const input of sentences) {
    spawnSync('xclip', ['-selection', 'clipboard'], { input, stdio: ['pipe', 'ignore', 'ignore'] })
    const shown = drawn(popup, `document.querySelector('[data-testid=translation]')`)
    await sleep(300)
    const pressed = Date.now()
    execFileSync('xdotool', ['key', '--delay', '0', 'ctrl+alt+q'])
    times.push((await shown) - pressed)
    await popup.keyboard.press('Escape')
    await popup.getByTestId('translation').waitFor({ state: 'detached' })
  }
  return times
}

/** The length of each frame while the history scrolls by 60 pixels a frame. */
async function timeScrolling(page: Page): Promise<number[]> {
  await page.getByRole('button', { name: 'History' }).click()
  await page.getByRole('listitem').first().waitFor()
  return page.evaluate(`(async () => {
    const list = document.querySelector('[role=list]')
    const times = []
    for (let last = await new Promise(requestAnimationFrame); times.length < 600; ) {
      list.scrollTop += 60
      const now = await new Promise(requestAnimationFrame)
      times.push(now - last)
      last = now
    }
    if (list.scrollTop < 600 * 60) throw new Error('the list ran out of rows')
    return times
  })()`)
}

/**
 * Without Playwright, under which a hidden page still draws. For about a minute after the start, each
 * process still collects the garbage that starting made, so that time is counted apart.
 */
async function reportIdle(): Promise<void> {
  const app = spawn(electronPath(), ['.', '--hidden'], { env: environment(home), stdio: 'ignore' })
  await sleep(10_000)
  for (const [period, seconds] of [
    ['from 10 s to 90 s', 80],
    ['in the minute after', 60],
  ] as const) {
    const before = cpuMilliseconds(app)
    await sleep(seconds * 1000)
    console.log(`idle in the tray, ${period}: ${cpuMilliseconds(app) - before} ms of CPU time`)
  }
  app.kill()
  await once(app, 'exit')
}

const starts: number[] = []
const startCosts: number[] = []
for (let run = 0; run < 6; run++) {
  const { app, milliseconds } = await start()
  startCosts.push(cpuMilliseconds(app.process()))
  starts.push(milliseconds)
  await app.close()
}
// The first run may have converted the model.
report('start to ready', starts.slice(1))
report('  CPU time of all processes', startCosts.slice(1))

const { app, page } = await start()
const popup = await pageOf(app, 'popup.html')
const started = cpuMilliseconds(app.process())
report('hotkey to translation', await timeHotkey(popup, english.slice(0, 40)))
const perPress = (cpuMilliseconds(app.process()) - started) / 40
console.log(`  CPU time of all processes, closing included: mean ${perPress.toFixed(0)} ms`)
report('frames while scrolling the history', await timeScrolling(page))

const book = join(home, 'book.txt')
const numbered = Array.from(
  { length: 20_000 },
  (_, n) => `In ${n}, ${english[n % english.length]!}`,
)
writeFileSync(book, numbered.join('\n\n'))
await page.evaluate(`dich.ask('addDocuments', [${JSON.stringify(book)}])`)
await page.getByText(/% · about/).waitFor({ timeout: 120_000 })
report('hotkey while a document runs', await timeHotkey(popup, english.slice(40, 80)))
await page.getByRole('button', { name: 'Pause' }).click()

await app.close()
await reportIdle()
rmSync(home, { recursive: true })
