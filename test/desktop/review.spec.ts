import { linkSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './dich.ts'
import { crates, docx, paragraphsOf } from './samples.ts'

const english = 'Please send the signed contract by Friday.'
const corrected = 'Xin gửi hợp đồng đã ký trước thứ Sáu nhé.'

const button = (dich, name) => dich.page.getByRole('button', { name, exact: true })
const editor = (dich) => dich.rows.getByRole('textbox')

async function correct(dich, row, text) {
  await dich.rows.nth(row).getByRole('button', { name: 'Edit this sentence' }).click()
  await editor(dich).fill(text)
  await editor(dich).press('Enter')
  await expect(dich.rows.nth(row)).toContainText(text)
}

async function reviewText(dich, text) {
  await dich.translate(text)
  await button(dich, 'Review').click()
}

test('a sentence corrected in a docx is in the saved file, and is reused after a restart', async ({
  dich,
}) => {
  const page = await dich.start({ keepHistory: false })
  await dich.drop(dich.write('files/deal.docx', await docx([...crates(3), english, english])))
  await button(dich, 'Review').click()
  const saved = () => paragraphsOf(readFileSync(join(dich.home, 'files/deal.vi.docx')))
  const before = await saved()
  // A second name for the journal, under which it outlasts the app.
  const journal = join(dich.home, 'whole.journal')
  linkSync(join(dich.home, 'jobs/1.journal'), journal)

  await correct(dich, 3, corrected)
  await expect(dich.rows.nth(4)).toContainText(corrected)
  await button(dich, 'Save the document').click()
  await page.getByText('Saved deal.vi.docx').waitFor()
  expect(await saved()).toEqual([...before.slice(0, 3), corrected, corrected])
  // Four different sentences and the correction: nothing was translated twice.
  expect(readFileSync(journal, 'utf8').match(/^\["(?!result")/gm)).toHaveLength(5)

  await dich.restart()
  await dich.translate(english)
  await expect(dich.translation).toHaveText(corrected)

  await reviewText(dich, english.replace('Friday', 'Monday'))
  await button(dich, 'Edit this sentence').click()
  await expect(dich.rows.locator('del, ins')).toHaveText(['Friday', 'Monday'])
  await dich.rows.getByRole('button', { name: corrected }).first().click()
  await expect(editor(dich)).toHaveValue(corrected)
})

test('asks before saving over a result that was edited in another program', async ({ dich }) => {
  const page = await dich.start()
  await dich.drop(dich.write('files/a.txt', english))
  await button(dich, 'Review').click()
  const [first, second] = ['a.vi.txt', 'a (2).vi.txt'].map((name) => join(dich.home, 'files', name))
  writeFileSync(first, 'edited by the user')
  await correct(dich, 0, corrected)
  await button(dich, 'Save the document').click()
  await button(dich, 'Keep both').click()
  await page.getByText('Saved a (2).vi.txt').waitFor()
  expect(readFileSync(first, 'utf8')).toBe('edited by the user')
  expect(readFileSync(second, 'utf8')).toContain(corrected)

  writeFileSync(second, 'edited again')
  await correct(dich, 0, 'Gửi hợp đồng đi.')
  await page.keyboard.press('Control+S') // As with Caps Lock.
  await button(dich, 'Replace it').click()
  await expect.poll(() => readFileSync(second, 'utf8')).toContain('Gửi hợp đồng đi.')
})

test('a correction that is still open is copied, and outlasts its text', async ({
  dich,
  other,
}) => {
  await dich.start()
  await reviewText(dich, english)
  await button(dich, 'Edit this sentence').click()
  await editor(dich).fill(corrected)
  await button(dich, 'Copy').click()
  await expect.poll(() => other.paste().catch(String)).toBe(corrected)

  await button(dich, 'Edit this sentence').click()
  await editor(dich).fill('Gửi hợp đồng đi.')
  await dich.app.evaluate(({ Menu }) => Menu.getApplicationMenu().items[0].submenu.items[0].click())
  await expect(editor(dich)).toHaveCount(0)
  await expect(dich.box).toHaveValue('')
  await dich.translate(english)
  await expect(dich.translation).toHaveText('Gửi hợp đồng đi.')
})

test('F8 goes to a flagged sentence far down, and what is typed there is kept on leaving', async ({
  dich,
}) => {
  const page = await dich.start()
  const filler = Array.from({ length: 3000 }, (_, i) => `${i}`)
  await dich.drop(dich.write('files/a.docx', await docx([...filler, 'We meet on 03/04/2027.'])))
  await button(dich, 'Review').click()
  await expect(dich.rows.first()).toBeVisible()
  expect(await dich.rows.count()).toBeLessThan(60)
  await page.keyboard.press('F8')
  await expect(editor(dich)).toBeFocused()
  await expect(editor(dich)).toBeInViewport()
  await expect(dich.rows.last()).toContainText('day first or month first')
  await editor(dich).fill('Hẹn gặp ngày 3 tháng 4.')
  await button(dich, 'Back').click()
  await expect(dich.rows).toContainText('Corrections not saved yet')
})

test('lights matching words, offers other words and wordings, and completes', async ({ dich }) => {
  const page = await dich.start()
  await reviewText(dich, 'This is a big problem.')
  await dich.rows.getByText('problem', { exact: true }).hover()
  await expect(dich.rows.locator('[lang=vi] .lit').first()).toBeVisible()

  const words = dich.rows.locator('[lang=vi] [data-word]')
  const [first, second, third] = await words.allTextContents()
  await words.nth(2).click()
  await page.getByText(`Instead of “${third}”`).waitFor()
  await dich.rows.locator('.offer').first().click()
  const rewritten = await editor(dich).inputValue()
  expect(rewritten.split(' ').slice(0, 2)).toEqual([first, second])
  expect(rewritten.split(' ')[2]).not.toBe(third)

  await page.getByText('Other wordings').waitFor()
  await dich.rows.locator('.offer').first().click()
  await expect(editor(dich)).not.toHaveValue(rewritten)

  await editor(dich).fill('Chuyện này ')
  await expect(page.getByTestId('ghost')).not.toBeEmpty()
  const whole = `Chuyện này ${await page.getByTestId('ghost').textContent()}`
  await page.keyboard.press('Tab')
  await page.keyboard.press('Enter')
  await dich.rows.getByText('In your memory').waitFor()
  await button(dich, 'Back').click()
  await expect(dich.translation).toHaveText(whole)
})
