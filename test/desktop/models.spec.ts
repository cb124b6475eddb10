import { expect, test, vietnamese } from './dich.ts'
import { standInHub } from './stand-in-hub.ts'

test('offers larger models at the first run, and downloads, resumes, uses and removes one', async ({
  dich,
}) => {
  const hub = await standInHub({ stalls: true })
  const page = await dich.start({ welcomed: false }, [], { HF_ENDPOINT: hub.url })
  await page.getByRole('button', { name: 'See larger models' }).click()
  const nllb = page.getByRole('group', { name: 'NLLB-200' })
  await expect(page.getByRole('group', { name: 'EnViT5' })).toContainText('OPENRAIL')
  expect(hub.requests).toBe(0)

  await dich.choose(dich.home)
  await page.getByRole('button', { name: 'Choose a folder' }).click()
  await expect(page.getByRole('alert')).toContainText('config.json')

  await nllb.getByRole('button', { name: 'Download' }).click()
  await expect(page.getByRole('dialog')).toContainText(/\d+\sMB.*CC-BY-NC-4\.0/)
  await page.getByRole('button', { name: 'Install' }).click()
  await expect(page.getByRole('main')).toContainText(/Downloading\s+· [3-6]\d%/)
  await page.getByRole('button', { name: 'Cancel' }).click()
  await nllb.getByRole('button', { name: 'Resume' }).click()
  await page.getByRole('button', { name: 'Install' }).click()
  await expect(nllb).toContainText(/words a second.*In use/, { timeout: 150_000 })
  expect(hub.weightStarts[1]).toBeGreaterThan(0)

  await dich.go('Text')
  await dich.translate('The river is rising.')
  await expect(dich.translation).toHaveText(vietnamese)
  await dich.go('Models')
  await nllb.getByRole('button', { name: 'Remove' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click()
  await expect(nllb.getByRole('button', { name: 'Download' })).toBeVisible()
  await expect(page.getByRole('group', { name: 'Built-in' })).toContainText('In use')
})
