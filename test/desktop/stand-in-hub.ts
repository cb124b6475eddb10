import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'

/** Serves the built-in checkpoint as every repository. The first download of weights may stall. */
export async function standInHub({ stalls = false } = {}) {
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
    const stops = name.endsWith('.safetensors') && hub.weightStarts.push(start) === 1 && stalls
    response.writeHead(start ? 206 : 200)
    response[stops ? 'write' : 'end'](stops ? bytes.subarray(0, bytes.length / 2) : bytes)
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  return Object.assign(hub, { url: `http://127.0.0.1:${server.address().port}` })
}
