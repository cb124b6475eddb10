import { exec } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test, vietnamese } from './dich.ts'
import { environment } from './launch.ts'
import { pressHotkey, xdotool } from './other-program.ts'
import { pictureOf } from './samples.ts'

async function start(dich) {
  await dich.start()
  const popup = await dich.popup()
  await expect.poll(async () => (await dich.window(dich.page)).focused).toBe(true)
  const showing = async () => (await dich.window(popup)).visible
  return { popup, showing, translation: popup.getByTestId('translation') }
}

test('translates what is on the clipboard now, and changes it only on Copy', async ({
  dich,
  other,
}) => {
  await other.copy('Order 11 is late.')
  const { popup, showing, translation } = await start(dich)
  await dich.translate('Hello.')
  expect(other.reads()).toBe(0)

  await pressHotkey()
  await expect(translation).toContainText('11')
  await other.copy('Order 22 has shipped.')
  await pressHotkey()
  await expect(translation).toContainText('22')
  await expect(translation).toHaveText(vietnamese)
  await expect(popup.getByRole('main')).not.toContainText('11')
  expect(await other.paste()).toBe('Order 22 has shipped.')

  await popup.getByRole('button', { name: 'Copy' }).click()
  await expect.poll(other.paste).toBe(await translation.textContent())
  expect(await showing()).toBe(true)
  await popup.keyboard.press('Escape')
  await expect.poll(showing).toBe(false)
  await dich.go('History')
  await expect(dich.rows).toHaveText([/Clipboard.*Order 22/, /Clipboard.*Order 11/, /Hello/])
})

test('appears by the pointer inside the screen, can be pinned, and opens in the window', async ({
  dich,
  other,
}) => {
  const { popup, showing, translation } = await start(dich)
  const screen = await dich.app.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea)
  await other.copy('The commit-\ntee approved a long-term\nplan on Tuesday.')
  await xdotool('mousemove', screen.width - 3, screen.height - 3)
  await pressHotkey()
  await expect(translation).toHaveText(vietnamese)
  const { x, y, width, height } = await dich.window(popup)
  for (const margin of [screen.width - x - width, screen.height - y - height]) {
    expect(margin).toBeGreaterThanOrEqual(0)
    expect(margin).toBeLessThan(30)
  }

  const loseFocus = async () =>
    (await dich.app.browserWindow(popup)).evaluate((it) => it.emit('blur'))
  await popup.getByRole('button', { name: 'Pin' }).click()
  await expect(popup.getByRole('button', { name: 'Pin', pressed: true })).toBeVisible()
  await loseFocus()
  expect(await showing()).toBe(true)
  await popup.getByRole('button', { name: 'Open in the main window' }).click()
  await expect(dich.box).toHaveValue('The committee approved a long-term plan on Tuesday.')

  await pressHotkey()
  await expect.poll(showing).toBe(true)
  await loseFocus()
  expect(await showing()).toBe(false)
})

test('reads a copied picture, and says when there is nothing or too much', async ({
  dich,
  other,
}) => {
  const { popup, translation } = await start(dich)
  await other.copy('  ')
  await pressHotkey()
  await expect(popup.getByRole('main')).toContainText('nothing to translate')
  await other.copy('a'.repeat(200_001))
  await pressHotkey()
  await expect(popup.getByRole('main')).toContainText('over 200,000 characters')
  await other.copyPicture(await pictureOf(dich.page, 'The shop opens in 25 minutes.'))
  await pressHotkey()
  await expect(translation).toContainText('25')
})

test('never stores what a password manager conceals', async ({ dich, other }) => {
  const { popup, translation } = await start(dich)
  await other.copySecret('walrus 8841')
  await pressHotkey()
  await expect(translation).toContainText('8841')
  await popup.getByRole('button', { name: 'Open in the main window' }).click()
  await expect(dich.translation).toContainText('8841')
  await dich.box.press('Backspace')
  await expect(dich.translation).not.toContainText('8841')

  await dich.box.fill('')
  await other.copySecret('heron 7732')
  await dich.box.press('Control+V')
  await expect(dich.translation).toContainText('7732')
  await dich.translate('Nothing to hide.')
  await dich.go('History')
  await expect(dich.rows).toHaveText([/Nothing to hide/])
  expect(readFileSync(join(dich.home, 'history.db'), 'latin1')).not.toMatch(/walrus|heron/)
})

test('says when the key is taken, offers a command that works, and takes another key', async ({
  dich,
  other,
}) => {
  await other.holdHotkey()
  const { translation } = await start(dich)
  const { page } = dich
  await expect(page.getByRole('alert')).toContainText('The hotkey does not work')
  await page.getByRole('button', { name: 'Fix it' }).click()

  await other.copy('Bus 61 is full.')
  const command = await page.getByRole('alert').locator('code').textContent()
  expect(command).toMatch(/--translate-clipboard$/)
  await promisify(exec)(command, { env: environment(dich.home) })
  await expect(translation).toContainText('61')

  await page.getByRole('button', { name: 'Change the hotkey' }).click()
  await page.keyboard.press('Control+Shift+F9')
  await expect(page.getByRole('alert')).toHaveCount(0)
  await other.copy('Bus 62 is empty.')
  await xdotool('key', 'ctrl+shift+F9')
  await expect(translation).toContainText('62')
})
