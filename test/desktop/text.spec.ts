import { readFileSync } from 'node:fs'
import { expect, test, vietnamese } from './dich.ts'
import { pictureOf } from './samples.ts'

test('translates typing and a dropped file, and has both in the history after a restart', async ({
  dich,
  other,
}) => {
  const page = await dich.start()
  await expect(dich.box).toBeFocused()
  await dich.box.pressSequentially('The river is rising. ')
  await expect(dich.translation).toHaveText(vietnamese)
  // Long enough for the first sentence to be stored, so that the second must join it.
  await page.waitForTimeout(1200)
  await dich.box.pressSequentially('We have 12 boats.')
  await expect(dich.translation).toContainText('12')
  await page.getByRole('button', { name: 'Copy' }).click()
  await expect.poll(other.paste).toBe(await dich.translation.textContent())

  const letter = dich.write('files/letter.txt', 'My mother has 35 books.\n')
  await dich.drop(letter)
  await expect(dich.rows).toContainText('letter.vi.txt')
  const result = readFileSync(letter.replace('.txt', '.vi.txt'), 'utf8')
  expect(result).toMatch(vietnamese)
  expect(result).toContain('35')

  await dich.restart()
  await dich.go('History')
  await expect(dich.rows).toHaveText([
    /letter\.txt.*35 books/,
    /The river is rising\. We have 12 boats\./,
  ])
  await dich.rows.last().getByRole('button', { name: /river/ }).click()
  await expect(dich.box).toHaveValue('The river is rising. We have 12 boats.')
  await expect(dich.translation).toContainText('12')
})

test('shows markup as text, and says why a sentence needs checking', async ({ dich }) => {
  const page = await dich.start()
  const markup = '<img src="x" onerror="document.title = 1"> <b>Hello</b>'
  await dich.translate(`${markup}\n\nWe meet on 03/04/2027.`)
  await expect(dich.translation).toContainText('<b>')
  await expect(dich.translation.locator('mark').last()).toContainText('03/04/2027')
  await expect(dich.rows.last()).toContainText('day first or month first')

  await dich.go('History')
  await expect(dich.rows).toContainText(markup)
  await expect(page.getByRole('main').locator('img, b')).toHaveCount(0)
})

test('waits for an input method to finish composing', async ({ dich }) => {
  const page = await dich.start()
  await dich.translate('Room 14 is in')
  const before = await dich.translation.textContent()
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Input.imeSetComposition', {
    text: ' Huê',
    selectionStart: 4,
    selectionEnd: 4,
  })
  await page.waitForTimeout(1000)
  await expect(dich.box).toHaveValue('Room 14 is in Huê')
  expect(await dich.translation.textContent()).toBe(before)
  await devtools.send('Input.insertText', { text: ' Huế' })
  await expect(dich.translation).toContainText('Huế')
})

test('follows the number setting, and says when the model cannot be loaded', async ({ dich }) => {
  const page = await dich.start()
  await dich.translate('The fee is 1,250.50 dollars.')
  await expect(dich.translation).toContainText('1.250,50')
  await dich.go('Settings')
  await page.getByRole('radio', { name: '1,250.50' }).click()
  await dich.go('Text')
  await expect(dich.translation).toContainText('1,250.50')

  dich.write('models/broken/installed.json', '{"origin": "x", "checkpoint": "files"}')
  dich.write('models/broken/files/config.json', '{}')
  await dich.go('Models')
  const use = (name) =>
    page.getByRole('group', { name }).getByRole('button', { name: 'Use' }).click()
  await use('broken')
  await expect(page.getByRole('alert')).toContainText('broken')
  await use('Built-in')
  await dich.go('Text')
  await expect(dich.translation).toContainText('1,250.50')
  await expect(page.getByRole('alert')).toHaveCount(0)
})

test('reads a pasted picture', async ({ dich, other }) => {
  const page = await dich.start()
  await other.copyPicture(await pictureOf(page, 'The train leaves from platform 47.'))
  await dich.box.press('Control+V')
  await expect(dich.box).toHaveValue('The train leaves from platform 47.')
  await expect(dich.translation).toContainText('47')
})

test('refuses too long a paste, and a drop that is on no disk, and keeps the text', async ({
  dich,
  other,
}) => {
  const page = await dich.start()
  await dich.translate('Hello.')
  await other.copy('a'.repeat(199_995))
  await dich.box.press('Control+V')
  await page.getByText('over 200,000 characters').waitFor()
  await expect(dich.box).toHaveValue('Hello.')

  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new globalThis.DataTransfer()
    dragged.items.add(new File(['Hello.'], 'attachment.txt'))
    return dragged
  })
  await dich.box.dispatchEvent('drop', { dataTransfer })
  await page.getByText('Save that to your computer first').waitFor()
})

test('a long paragraph is shown sentence by sentence, which keeps its layout linear', async ({
  dich,
}) => {
  await dich.start()
  await dich.translate('The river is rising. '.repeat(100))
  const lengths = await dich.translation.evaluate(({ childNodes }) =>
    Array.from(childNodes, ({ textContent }) => textContent.length),
  )
  expect(Math.max(...lengths)).toBeLessThan(100)
})
