import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './dich.ts'

const database = (dich) => readFileSync(join(dich.home, 'history.db'), 'latin1')

async function startWith(dich, texts) {
  const page = await dich.start()
  for (const text of texts) await dich.translate(text)
  await dich.go('History')
  await expect(dich.rows).toHaveCount(texts.length)
  return page
}

test('searches as the user types, with or without accents', async ({ dich }) => {
  const page = await startWith(dich, ['đường', 'dương', 'hòa'])
  const search = page.getByRole('searchbox')
  const marks = dich.rows.locator('[lang=en] mark')
  await expect(search).toBeFocused()
  await search.pressSequentially('duong')
  await expect(marks).toHaveText(['dương', 'đường'])
  await search.fill('đường')
  await expect(marks).toHaveText(['đường', 'dương'])
  await search.fill('hoà')
  await expect(marks).toHaveText(['hòa'])
  await search.fill('"(* NEAR -')
  await expect(page.getByRole('heading', { name: 'Nothing found' })).toBeVisible()
})

test('keeps favourites, filters, exports, and deletes with undo from the keyboard', async ({
  dich,
}) => {
  const page = await startWith(dich, ['=1+1 is a sum', 'The walrus sleeps.'])
  await dich.rows.last().getByRole('button', { name: 'Favourite' }).click()
  await page.getByRole('button', { name: 'Favourites' }).click()
  await expect(dich.rows).toHaveText([/is a sum/])
  const csv = join(dich.home, 'export.csv')
  await dich.choose(csv)
  await page.getByRole('button', { name: 'Export CSV' }).click()
  await expect(page.getByText('The history was exported.')).toBeVisible()
  expect(readFileSync(csv, 'utf8').trim().split('\r\n')).toEqual([
    expect.stringContaining('english'),
    expect.stringContaining(`"'=1+1 is a sum"`),
  ])
  await page.getByRole('button', { name: 'Favourites' }).click()
  await page.getByRole('combobox', { name: 'Kind' }).selectOption({ label: 'Document' })
  await expect(dich.rows).toHaveCount(0)
  await page.getByRole('combobox', { name: 'Kind' }).selectOption({ label: 'Typed' })
  await page.getByRole('combobox', { name: 'Date' }).selectOption({ label: 'Last 7 days' })
  await expect(dich.rows).toHaveCount(2)

  await page.getByRole('searchbox').press('ArrowDown')
  await page.keyboard.press('Delete')
  await expect(dich.rows).toHaveText([/is a sum/])
  await expect.poll(() => database(dich)).not.toContain('walrus')
  await page.keyboard.press('Control+z')
  await expect(dich.rows).toHaveText([/walrus/, /is a sum/])
  expect(database(dich)).toContain('walrus')
})

test('can be limited by age, turned off and cleared', async ({ dich }) => {
  const page = await dich.start()
  await dich.translate('The walrus sleeps.')
  await dich.go('History')
  await expect(dich.rows).toHaveCount(1)
  await dich.go('Settings')
  await dich.app.evaluate(() => {
    const later = Date.now() + 8 * 86_400_000
    Date.now = () => later
  })
  await page.getByRole('combobox', { name: 'Age limit' }).selectOption({ label: '7 days' })
  await page.getByRole('button', { name: 'Cancel' }).click()
  await expect(page.getByRole('combobox', { name: 'Age limit' })).toHaveValue('0')
  expect(database(dich)).toContain('walrus')
  await page.getByRole('combobox', { name: 'Age limit' }).selectOption({ label: '7 days' })
  await page.getByRole('button', { name: 'Erase' }).click()
  await expect.poll(() => database(dich)).not.toContain('walrus')

  await dich.go('Text')
  await dich.translate('The heron waits.')
  await dich.go('Settings')
  await page.getByRole('switch', { name: 'Keep a history' }).click()
  await dich.go('Text')
  await dich.translate('The otter swims.')
  await dich.go('History')
  await expect(dich.rows).toHaveText([/heron/])

  await dich.go('Settings')
  await page.getByRole('button', { name: 'Clear…' }).click()
  await page.getByRole('button', { name: 'Erase' }).click()
  await expect(page.getByText('The history was cleared.')).toBeVisible()
  expect(database(dich)).not.toMatch(/heron|otter/)
})
