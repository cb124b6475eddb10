import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { onTestFinished, vi } from 'vitest'

export async function listen(handle) {
  const server = createServer(handle).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => {
    server.closeAllConnections()
    server.close()
  })
  return { server, url: `http://127.0.0.1:${server.address().port}` }
}

export function sendRange(request, response, bytes) {
  const start = Number(/bytes=(\d+)-/.exec(request.headers.range ?? '')?.[1] ?? 0)
  response.writeHead(start ? 206 : 200, { 'content-length': bytes.length - start })
  response.end(bytes.subarray(start))
}

function entry([path, bytes]) {
  const oid = createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex')
  const lfs = { oid: createHash('sha256').update(bytes).digest('hex') }
  return { type: 'file', path, size: bytes.length, oid, ...(!path.endsWith('.json') && { lfs }) }
}

/**
 * Serves `folder` as any repository, through HF_ENDPOINT. `faults` answer the next requests for
 * the weights, one each. A commit's files stay as they were when `publish` made it.
 */
export async function standInHub(folder) {
  const commits = new Map()
  let head
  const hub = {
    faults: [],
    weightRequests: [],
    requests: [],
    editListing: (entries) => entries,
    publish(from) {
      head = String(commits.size + 1).repeat(40)
      commits.set(
        head,
        new Map(readdirSync(from).map((name) => [name, readFileSync(join(from, name))])),
      )
    },
  }
  hub.publish(folder)
  const { url, server } = await listen((request, response) => {
    hub.requests.push(request.url)
    const [, route, commit, name] = /\/(revision|tree|resolve)\/(\w+)\/?(.*)/.exec(request.url)
    if (route === 'revision')
      return response.end(JSON.stringify({ sha: head, cardData: { license: 'mit' } }))
    const files = commits.get(commit)
    if (route === 'tree')
      return response.end(JSON.stringify(hub.editListing([...files].map(entry))))
    const isWeights = /\.(bin|safetensors)$/.test(name)
    if (isWeights) hub.weightRequests.push(request.headers)
    ;((isWeights && hub.faults.shift()) || sendRange)(request, response, files.get(name))
  })
  vi.stubEnv('HF_ENDPOINT', url)
  for (const name of ['HF_TOKEN', 'HTTP_PROXY', 'HTTPS_PROXY', 'NO_PROXY'])
    for (const spelling of [name, name.toLowerCase()]) vi.stubEnv(spelling, undefined)
  return Object.assign(hub, { url, server })
}
