// Times the built app on an X display, with 500,000 entries in its history. Needs Node 22 or newer:
// npx electron-vite build && xvfb-run -a -s '-noreset -screen 0 1280x1024x24' npx tsx bench/desktop.ts DATA
import type { ElectronApplication, Page } from '@playwright/test'
import { execFileSync, spawnSync } from 'node:child_process'
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { launch, makeHome, pageOf, type Launched } from '../test/desktop/launch.ts'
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

/** User and system time of all the app's processes, which Linux counts in hundredths of a second. */
async function cpuMilliseconds(app: ElectronApplication): Promise<number> {
  const pids = await app.evaluate(({ app }) => app.getAppMetrics().map(({ pid }) => pid))
  const fields = pids.map((pid) =>
    readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' '),
  )
  return fields.reduce((sum, stat) => sum + 10 * (Number(stat[11]) + Number(stat[12])), 0)
}

const starts: number[] = []
for (let run = 0; run < 6; run++) {
  const { app, milliseconds } = await start()
  await app.close()
  // The first run converts the model.
  if (run > 0) starts.push(milliseconds)
}
report('start to ready', starts)

const { app, page } = await start()
const popup = await pageOf(app, 'popup.html')
report('hotkey to translation', await timeHotkey(popup, english.slice(0, 40)))
report('frames while scrolling the history', await timeScrolling(page))

await (await app.browserWindow(page)).evaluate((window: Electron.BrowserWindow) => window.close())
await sleep(15_000)
const before = await cpuMilliseconds(app)
await sleep(20_000)
console.log(`idle in the tray: ${(await cpuMilliseconds(app)) - before} ms of CPU in 20 s`)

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
rmSync(home, { recursive: true })
