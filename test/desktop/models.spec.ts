import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { expect, test, vietnamese } from './dich.ts'

/** Serves the built-in checkpoint as every repository. Its first download of weights stalls. */
async function standInHub() {
  const files = new Map(
    readdirSync('models/builtin').map((name) => [name, readFileSync(`models/builtin/${name}`)]),
  )
  const listing = [...files].map(([path, bytes]) => {
    const oid = createHash('sha256').update(bytes).digest('hex')
    return { type: 'file', path, size: bytes.length, oid: oid.slice(0, 40), lfs: { oid } }
  })
  const hub = { requests: 0, weightStarts: [] }
  const server = createServer(({ url, headers }, response) => {
    hub.requests++
    const [, route, name] = /\/(revision|tree|resolve)\/\w+\/?([^?]*)/.exec(url)
    if (route === 'revision') return response.end(JSON.stringify({ sha: '1'.repeat(40) }))
    if (route === 'tree') return response.end(JSON.stringify(listing))
    const start = Number(/\d+/.exec(headers.range ?? '0'))
    const bytes = files.get(name).subarray(start)
    const stalls = name.endsWith('.safetensors') && hub.weightStarts.push(start) === 1
    response.writeHead(start ? 206 : 200)
    response[stalls ? 'write' : 'end'](stalls ? bytes.subarray(0, bytes.length / 2) : bytes)
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  return Object.assign(hub, { url: `http://127.0.0.1:${server.address().port}` })
}

test('offers larger models at the first run, and downloads, resumes, uses and removes one', async ({
  dich,
}) => {
  const hub = await standInHub()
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
