import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { expect, test } from './dich.ts'

test('opens no connection on a first start and a translation', async ({ dich }) => {
  const netLog = join(dich.home, 'net.json')
  await dich.start({ welcomed: false }, [`--log-net-log=${netLog}`])
  await dich.translate('Thiss sentense is mispelled.')
  await dich.app.close()

  const { constants, events } = JSON.parse(readFileSync(netLog, 'utf8'))
  const kinds = [
    'TCP_CONNECT',
    'UDP_CONNECT',
    'HOST_RESOLVER_MANAGER_REQUEST',
    'URL_REQUEST_START_JOB',
  ]
  const outgoing = kinds.map((kind) => constants.logEventTypes[kind])
  expect(outgoing).not.toContain(undefined)
  expect(events.filter(({ type }) => outgoing.includes(type))).toEqual([])
})

test('confines the page, checks its requests, and logs none of its text', async ({ dich }) => {
  const visits = []
  const server = createServer((request, response) => response.end(String(visits.push(request.url))))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const outside = `http://127.0.0.1:${server.address().port}/`
  const page = await dich.start()

  const results = await page.evaluate(async (outside) => {
    const succeeds = (promise) =>
      promise.then(
        () => true,
        () => false,
      )
    const script = Object.assign(document.createElement('script'), { text: 'window.ran = true' })
    document.head.append(script)
    return {
      node: typeof require !== 'undefined' || typeof process !== 'undefined',
      inlineScript: 'ran' in window,
      network: await succeeds(fetch(outside, { mode: 'no-cors' })),
      newWindow: window.open(outside) !== null,
      permission: (await Notification.requestPermission()) === 'granted',
      clipboard: await succeeds(navigator.clipboard.readText()),
      unknownRequest: await succeeds(window.dich.ask('readFile')),
      invalidRequest: await succeeds(window.dich.ask('changeSettings', { beam: 'walrus' })),
    }
  }, outside)
  expect(Object.keys(results).filter((name) => results[name])).toEqual([])

  const window = await dich.app.browserWindow(page)
  const stayed = await window.evaluate(({ webContents }, outside) => {
    void webContents.executeJavaScript(`location.href = '${outside}'`)
    return new Promise((tell) =>
      webContents.once('will-navigate', (it) => tell(it.defaultPrevented)),
    )
  }, outside)
  expect(stayed).toBe(true)
  expect(visits).toEqual([])
  server.close()

  const log = () => readFileSync(join(dich.home, 'dich.log'), 'utf8')
  await expect.poll(log).toContain('ZodError')
  expect(log()).not.toMatch(/walrus|expected/)
})
