import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { connect } from 'node:net'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { listModels, planModel, removeModel } from '../../src/core/library/model-library.ts'
import { install } from '../../src/core/models/install.ts'
import { downloadsOf, homeOf, installationOf } from '../../src/core/models/model-store.ts'
import { dataFolder } from '../../src/core/paths.ts'
import { copyOf, editJson, problem, tiny, useEmptyHome, withModel } from './checkpoints.ts'
import { listen, sendRange, standInHub } from './stand-in-hub.ts'

useEmptyHome()

const ID = 'someone/tiny'
const quick = { retryMs: 1 }
const add = async (options) => install(await planModel(ID, quick), { ...quick, ...options })
const stateOf = (id = ID) => listModels().find((model) => model.id === id)?.state
const status = (code, headers) => (_, response) => response.writeHead(code, headers).end()
const always = (fault) => Array(20).fill(fault)
const ranges = (hub) => hub.weightRequests.map(({ range }) => range)

/** Sends the file up to `end`, and then does `next` with the response. */
const sendUpTo = (end, next) => (request, response, bytes) => {
  const start = Number(/\d+/.exec(request.headers.range ?? '0')[0])
  response.writeHead(start ? 206 : 200, { 'content-length': bytes.length - start })
  response.write(bytes.subarray(start, end), () => next(response))
}
const dropAt = (end) => sendUpTo(end, (response) => setTimeout(() => response.destroy(), 50))

async function partialFile() {
  const { download } = await planModel(ID)
  mkdirSync(join(downloadsOf(ID), download.commit), { recursive: true })
  return join(downloadsOf(ID), download.commit, 'pytorch_model.bin')
}

test('a plan gives size and licence, fetches no weights, and writes nothing', async () => {
  const hub = await standInHub(tiny('marian'))
  const plan = await planModel(`https://huggingface.co/${ID}/tree/main`)
  expect(plan).toMatchObject({ id: ID, licence: 'mit' })
  expect(plan.download.files.map(({ name }) => name)).not.toContain('expected.json')
  expect(plan.downloadBytes).toBeGreaterThan(40_000)
  expect(hub.weightRequests).toEqual([])
  expect(existsSync(dataFolder())).toBe(false)
})

test('a catalogue model goes by its id, works with no hub, and keeps only its fp16 copy', async () => {
  const hub = await standInHub(tiny('m2m100'))
  const phases = new Set()
  const plan = await planModel('facebook/nllb-200-distilled-600M')
  await install(plan, { onProgress: ({ phase }) => phases.add(phase) })
  hub.server.close()
  expect([...phases]).toEqual(['downloading', 'storing', 'converting'])
  expect(listModels().find(({ id }) => id === 'nllb')).toMatchObject({
    state: 'installed',
    licence: 'cc-by-nc-4.0',
  })
  expect(readdirSync(homeOf('nllb')).sort()).toEqual([
    installationOf('nllb').checkpoint,
    'installed.json',
  ])
  expect(await withModel('nllb', 'fp32', (model) => model.sourceTags)).toHaveLength(1)
})

test('every file comes from the commit that was planned', async () => {
  const hub = await standInHub(tiny('marian'))
  const plan = await planModel(ID)
  hub.publish(tiny('t5'))
  await install(plan)
  expect(await withModel(ID, 'int8', (model) => model.converted.architecture.activation)).toBe(
    'swish',
  )
})

test('dropped connections are resumed, however many, while each brings something', async () => {
  const hub = await standInHub(tiny('marian'))
  const ends = [1000, 2000, 3000, 4000, 5000, 6000]
  hub.faults = ends.map(dropAt)
  await add()
  expect(ranges(hub)).toEqual([undefined, ...ends.map((end) => `bytes=${end}-`)])
  expect(stateOf()).toBe('installed')
})

test('a server that ignores Range still gives a whole file', async () => {
  const hub = await standInHub(tiny('marian'))
  hub.faults = [dropAt(5000), (_, response, bytes) => response.end(bytes)]
  await add()
  expect(ranges(hub)).toEqual([undefined, 'bytes=5000-'])
  expect(stateOf()).toBe('installed')
})

test('a redirect is followed with the range, and without the token', async () => {
  const hub = await standInHub(tiny('marian'))
  vi.stubEnv('HF_TOKEN', 'made-up')
  let weights, seen
  const storage = await listen((request, response) => {
    seen = request.headers
    sendRange(request, response, weights)
  })
  const redirect = (request, response, bytes) => {
    weights = bytes
    status(302, { location: `${storage.url}/blob` })(request, response)
  }
  hub.faults = [dropAt(5000), redirect]
  await add()
  expect(hub.weightRequests[1].authorization).toBe('Bearer made-up')
  expect(seen.range).toBe('bytes=5000-')
  expect(seen.authorization).toBeUndefined()
})

test('a proxy named in the environment carries the download', async () => {
  const hub = await standInHub(tiny('marian'))
  const proxy = await listen()
  let tunnels = 0
  proxy.server.on('connect', (_, client) => {
    tunnels++
    client.write('HTTP/1.1 200 OK\r\n\r\n')
    const upstream = connect(hub.server.address().port, '127.0.0.1')
    for (const socket of [client, upstream]) socket.on('error', () => socket.destroy())
    client.pipe(upstream).pipe(client)
  })
  vi.stubEnv('HTTP_PROXY', proxy.url)
  await add()
  expect(tunnels).toBe(hub.requests.length)
})

test('a busy hub is asked again', async () => {
  const hub = await standInHub(tiny('marian'))
  hub.faults = [status(503), status(429)]
  await add()
  expect(hub.weightRequests).toHaveLength(3)
})

test.each([
  ['403', status(403), 'hub-refused', /403 for pytorch_model.bin.*access is refused/, 1],
  ['404', status(404), 'not-on-hub', /404.*not there/, 1],
  ['429', status(429), 'hub-busy', /429.*too many requests/, 5],
  ['429 for an hour', status(429, { 'retry-after': '3600' }), 'hub-busy', /later/, 1],
  ['a dead line', (_, response) => response.destroy(), 'offline', /connection.*failed/, 5],
  [
    'altered bytes',
    (_, response, bytes) => response.end(bytes.toReversed()),
    'checksum',
    /checksum/,
    1,
  ],
  ['too many bytes', (_, response) => response.end(Buffer.alloc(1e6)), 'checksum', /checksum/, 1],
])('%s ends in a message, and the next attempt works', async (_, fault, code, message, tries) => {
  const hub = await standInHub(tiny('marian'))
  hub.faults = always(fault)
  await expect(add()).rejects.toMatchObject(problem(code, message))
  expect(hub.weightRequests).toHaveLength(tries)
  expect(stateOf()).toBe('partial')
  hub.faults = []
  await add()
  expect(stateOf()).toBe('installed')
})

test('a damaged part from an earlier run is fetched afresh', async () => {
  const hub = await standInHub(tiny('marian'))
  writeFileSync(await partialFile(), 'rubbish')
  await add()
  expect(ranges(hub)).toEqual(['bytes=7-', undefined])
})

test('a cancelled download keeps its bytes, locks out others meanwhile, and can be removed', async () => {
  const hub = await standInHub(tiny('marian'))
  const whole = (await planModel(ID)).downloadBytes
  hub.faults = [sendUpTo(20_000, () => {})]
  const cancel = new AbortController()
  let share = 0
  const adding = add({ signal: cancel.signal, onProgress: (progress) => (share = progress.share) })
  await vi.waitUntil(() => share > 0.4, 30_000)
  await expect(add()).rejects.toMatchObject({ code: 'model-busy' })
  cancel.abort()
  await expect(adding).rejects.toMatchObject({ name: 'AbortError' })
  expect((await planModel(ID)).downloadBytes).toBeLessThan(whole - 20_000)
  await removeModel(ID)
  expect(existsSync(homeOf(ID))).toBe(false)
})

test('too little free space is found before the download', async () => {
  const hub = await standInHub(tiny('marian'))
  hub.editListing = (entries) => entries.map((entry) => ({ ...entry, size: 1e14 }))
  await expect(add()).rejects.toMatchObject(problem('disk-full', /needs .* GB .* free/))
  expect(hub.weightRequests).toEqual([])
})

test.runIf(process.platform === 'linux')(
  'a disk that fills during the download is named',
  async () => {
    await standInHub(tiny('marian'))
    symlinkSync('/dev/full', await partialFile())
    await expect(add()).rejects.toMatchObject(problem('disk-full', /is full/))
  },
)

test('an unsupported model is refused before its weights are fetched', async () => {
  const folder = copyOf(tiny('marian'))
  editJson(join(folder, 'config.json'), (config) => (config.model_type = 'llama'))
  const hub = await standInHub(folder)
  await expect(add()).rejects.toMatchObject(problem('unsupported-model', /llama/))
  expect(hub.weightRequests).toEqual([])
})

test.each(['../config.json', '/config.json', '..\\config.json', '..'])(
  'a listing with the name %s is refused',
  async (path) => {
    const hub = await standInHub(tiny('marian'))
    hub.editListing = (entries) => [...entries, { ...entries[0], path }]
    await expect(add()).rejects.toMatchObject(problem('bad-model', /outside its folder/))
  },
)

test('a sign-in page in the place of the hub is named', async () => {
  await standInHub(tiny('marian'))
  vi.stubEnv('HF_ENDPOINT', (await listen((_, response) => response.end('<html>Sign in'))).url)
  await expect(add()).rejects.toMatchObject(problem('offline', /sign in/))
})
