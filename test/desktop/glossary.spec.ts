import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './dich.ts'

const press = (dich, name) => dich.page.getByRole('button', { name }).click()

async function importFile(dich, name, content) {
  await dich.choose(dich.write(name, content))
  await press(dich, 'Import')
}

async function exportFile(dich, name) {
  await dich.choose(join(dich.home, name))
  await press(dich, 'Export')
  await dich.page.getByText('The file was saved.').waitFor()
  return readFileSync(join(dich.home, name), 'utf8')
}

test('a term that is added, edited or deleted changes the translation at once', async ({
  dich,
}) => {
  const page = await dich.start()
  await dich.translate('My father bought two cars.')
  const plain = await dich.translation.textContent()
  const expectTranslation = async (text) => {
    await dich.go('Text')
    await expect(dich.translation).toContainText(text)
    await dich.go('Glossary')
  }
  await dich.go('Glossary')
  await page.getByLabel('English term or name').fill('car')
  await page.getByLabel('Vietnamese, or empty').fill('xế hộp')
  await page.keyboard.press('Enter')
  await expectTranslation('xế hộp')
  await page.getByLabel('Vietnamese for car').fill('bốn bánh')
  await expectTranslation('bốn bánh')
  await press(dich, 'Delete car')
  await expectTranslation(plain)
})

test('a term is renamed and translated anew in one go, by keyboard', async ({ dich }) => {
  const page = await dich.start()
  const terms = async () => (await dich.ask('listTerms')).value
  await dich.ask('changeTerms', [], [{ english: 'car', vietnamese: 'xe' }])
  await dich.go('Glossary')
  await dich.rows.getByLabel('English').fill('truck')
  await page.keyboard.press('Tab')
  await terms()
  await page.keyboard.type('xe tai', { delay: 30 })
  await page.keyboard.press('Enter')
  await expect.poll(terms).toEqual([{ english: 'truck', vietnamese: 'xe tai' }])

  await page.getByLabel('Vietnamese for truck').fill('xe tải')
  await dich.rows.getByLabel('English').fill('')
  await page.keyboard.press('Tab')
  await expect(dich.rows.getByLabel('English')).toHaveValue('truck')
  await dich.drop(dich.write('files/a.txt', 'Hello.'))
  await expect.poll(terms).toEqual([{ english: 'truck', vietnamese: 'xe tải' }])
})

test('imports a glossary, undoes that, names conflicts by row, and exports', async ({ dich }) => {
  const page = await dich.start()
  await dich.go('Glossary')
  await importFile(dich, 'a.csv', '\uFEFFEnglish;Vietnamese\r\ncar;xế hộp\r\nApple;\r\n')
  await expect(dich.rows).toHaveCount(2)
  await importFile(dich, 'b.tsv', 'Car\tô tô\nroad\tđường\n')
  await page.getByText('Imported 2 terms, replacing 1 of yours').waitFor()
  await press(dich, 'Undo')
  await expect(dich.rows).toHaveCount(2)

  await importFile(dich, 'c.csv', 'road,đường\nRoad,lộ\n')
  await expect(page.getByRole('alert')).toContainText(/row 1.*row 2/)
  await page.getByRole('searchbox').fill('xe hop')
  await expect(dich.rows).toHaveCount(1)
  expect(await exportFile(dich, 'out.csv')).toContain('"Apple",\r\n"car","xế hộp"\r\n')
})

test('imports, uses, exports and forgets a TMX memory', async ({ dich }) => {
  const page = await dich.start()
  await dich.go('Memory')
  const unit = `<tu><tuv xml:lang="en-US"><seg>Mind the gap.</seg></tuv><tuv xml:lang="VI"><seg>Coi chừng khe hở.</seg></tuv></tu>`
  await importFile(dich, 'a.tmx', `<tmx version="1.4"><header/><body>${unit}</body></tmx>`)
  await expect(dich.rows).toContainText('Coi chừng khe hở.')
  expect(await exportFile(dich, 'out.tmx')).toContain('<seg>Coi chừng khe hở.</seg>')
  await dich.go('Text')
  await dich.translate('Mind the gap.')
  await expect(dich.translation).toHaveText('Coi chừng khe hở.')

  await dich.go('Memory')
  await press(dich, 'Forget all')
  await press(dich, 'Erase')
  await page.getByText('Correct a sentence only once').waitFor()
  await dich.go('Text')
  await expect(dich.translation).not.toHaveText('Coi chừng khe hở.')
})
