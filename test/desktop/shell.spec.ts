import { execFile } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from './dich.ts'
import { electronPath, environment } from './launch.ts'

test('sets damaged files aside, says so, and works', async ({ dich }) => {
  const damaged = { 'settings.json': '{"beam": ', 'history.db': 'not a database '.repeat(100) }
  for (const [name, content] of Object.entries(damaged)) dich.write(name, content)
  const page = await dich.start(undefined, [], { LANGUAGE: 'en' })
  await expect(page.getByRole('alert')).toContainText(
    /settings file was damaged.*history.* was damaged/,
  )
  for (const [name, content] of Object.entries(damaged)) {
    const aside = readdirSync(dich.home).find((file) => file.startsWith(`${name}.damaged`))
    expect(readFileSync(join(dich.home, aside), 'utf8')).toBe(content)
  }
  await dich.translate('Good morning.')
  await dich.go('History')
  await expect(dich.rows).toHaveCount(1)

  await dich.app.close()
  const newer = readFileSync(join(dich.home, 'history.db'))
  const userVersionOffset = 60
  newer.writeUInt32BE(999, userVersionOffset)
  dich.write('history.db', newer)
  await dich.start({})
  await expect(dich.page.getByRole('alert')).toContainText('from a newer Dịch')
  await dich.translate('Good evening.')
  await dich.go('History')
  await expect(dich.page.getByRole('heading', { name: 'No translations yet' })).toBeVisible()
  expect(readFileSync(join(dich.home, 'history.db')).equals(newer)).toBe(true)
})

test('keeps the glossary when the history is damaged', async ({ dich }) => {
  await dich.start()
  const term = { english: 'harbour', vietnamese: 'bến thuyền' }
  await dich.ask('changeTerms', [], [term])
  await dich.app.close()
  dich.write('history.db', 'not a database '.repeat(100))
  await dich.start()
  await expect(dich.page.getByRole('alert')).toContainText('history file was damaged')
  await dich.translate('We saw the harbour.')
  await expect(dich.translation).toContainText('bến thuyền')
})

test('greets a first run in the system’s language, and remembers its size', async ({ dich }) => {
  const page = await dich.start({ language: 'system', welcomed: false }, [], { LANGUAGE: 'vi' })
  await page.getByRole('button', { name: 'Đã hiểu' }).click()
  await dich.app.evaluate(({ Menu }) => {
    const view = Menu.getApplicationMenu().items.find(({ label }) => label === 'Xem')
    view.submenu.items.find(({ label }) => label === 'Cài đặt').click()
  })
  await page.getByRole('radio', { name: 'English' }).click()
  await (await dich.app.browserWindow(page)).evaluate((window) => window.setSize(620, 470))
  await expect.poll(() => page.evaluate(() => innerWidth)).toBe(620)

  await dich.restart()
  expect(await dich.window(dich.page)).toMatchObject({ width: 620, height: 470 })
  await expect(dich.box).toHaveAccessibleName('English')
  await expect(dich.page.getByText('Welcome')).toHaveCount(0)
})

test('runs once, outlives its window, and can start at login', async ({ dich }) => {
  const page = await dich.start({}, ['--hidden'])
  const showing = async () => (await dich.window(page)).visible
  await dich.popup()
  expect(await showing()).toBe(false)
  await promisify(execFile)(electronPath(), ['.'], { env: environment(dich.home) })
  await expect.poll(showing).toBe(true)

  const entry = join(dich.home, 'config/autostart/dich.desktop')
  await dich.go('Settings')
  await page.getByRole('switch', { name: 'Start at login' }).click()
  await page.getByRole('switch', { name: 'Start at login', checked: true }).waitFor()
  expect(readFileSync(entry, 'utf8')).toMatch(/^Exec=.* --hidden$/m)
  await page.getByRole('switch', { name: 'Start at login' }).click()
  await expect.poll(() => existsSync(entry)).toBe(false)

  const window = await dich.app.browserWindow(page)
  await window.evaluate((it) => it.close())
  await expect.poll(showing).toBe(false)
  await window.evaluate((it) => it.show())
  await page.getByRole('switch', { name: 'Keep running' }).click()
  await page.getByRole('switch', { name: 'Keep running', checked: false }).waitFor()
  await Promise.all([
    dich.app.waitForEvent('close'),
    window.evaluate((it) => void setTimeout(() => it.close())),
  ])
})
