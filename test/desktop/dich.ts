import { test as base, expect } from '@playwright/test'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { launch, makeHome, pageOf } from './launch.ts'
import { connectOtherProgram } from './other-program.ts'

export { expect }

/** Letters that only Vietnamese has. */
export const vietnamese = /[ăđơưạ-ỹ]/i

/** The real app with a data folder of its own, and what a user does with it. */
class Dich {
  home = makeHome()
  app
  page

  async start(settings = undefined, args = [], env = {}, place = {}) {
    if (settings)
      this.write('settings.json', JSON.stringify({ language: 'en', welcomed: true, ...settings }))
    Object.assign(this, await launch(this.home, args, env, place))
    await this.page.getByRole('navigation').waitFor({ state: 'attached' })
    return this.page
  }

  async restart() {
    await this.app.close()
    return this.start()
  }

  write(name, content) {
    const path = join(this.home, name)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, content)
    return path
  }

  popup() {
    return pageOf(this.app, 'popup.html')
  }

  /** What main knows of a window: whether it shows, and where. */
  async window(page) {
    const window = await this.app.browserWindow(page)
    return window.evaluate((it) => ({
      visible: it.isVisible(),
      focused: it.isFocused(),
      ...it.getBounds(),
    }))
  }

  /** A request to main, as the page makes it. */
  ask(...request) {
    return this.page.evaluate((request) => window.dich.ask(...request), request)
  }

  /** Waits until every job in the queue is done. */
  async finishJobs(timeout = undefined) {
    const unfinished = async () =>
      (await this.ask('connect')).jobs.filter(({ stage }) => stage.status !== 'done')
    await expect.poll(unfinished, { intervals: [50], timeout }).toEqual([])
  }

  go(name) {
    return this.page.getByRole('navigation').getByRole('button', { name }).click()
  }

  get box() {
    return this.page.locator('textarea')
  }

  get translation() {
    return this.page.getByTestId('translation')
  }

  get rows() {
    return this.page.getByRole('main').getByRole('listitem')
  }

  /** Replaces the text and waits for its translation. */
  async translate(text) {
    await this.box.fill('')
    await expect(this.translation).toBeHidden()
    await this.box.fill(text)
    await expect(this.translation).toBeVisible()
  }

  async drop(...files) {
    const devtools = await this.page.context().newCDPSession(this.page)
    const data = { items: [], files, dragOperationsMask: 1 }
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await devtools.send('Input.dispatchDragEvent', { type, x: 300, y: 200, data })
  }

  /** Answers the next native file dialogs, which no test can click. */
  choose(path) {
    return this.app.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ filePaths: [path] })
      dialog.showSaveDialog = async () => ({ filePath: path })
    }, path)
  }

  translationPid() {
    return this.app.evaluate(
      ({ app }) => app.getAppMetrics().find(({ name }) => name === 'Dich translation')?.pid,
    )
  }
}

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from this pattern. */
async function withOtherProgram({}, use) {
  const other = await connectOtherProgram()
  await use(other)
  other.quit()
}

export const test = base.extend({
  async dich({}, use) {
    const dich = new Dich()
    await use(dich)
    await dich.app?.close()
    rmSync(dich.home, { recursive: true, maxRetries: 5 })
  },
  other: withOtherProgram,
  // An X server resets when its last client leaves, and turns away whoever connects just then.
  lastClient: [withOtherProgram, { scope: 'worker', auto: true }],
})
