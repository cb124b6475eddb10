import { setTimeout as sleep } from 'node:timers/promises'
import { Problem } from '../../problem.ts'

type Answer = Pick<Response, 'ok' | 'status'> & { headers: Pick<Headers, 'get'>; body: unknown }

export interface HubOptions {
  readonly signal?: AbortSignal
  /** The app passes Electron's `net.fetch`, which knows the system's proxy and certificates. */
  readonly fetch?: (url: string, init: RequestInit) => Promise<Answer>
  /** The wait before the first retry. It doubles each time. */
  readonly retryMs?: number
}

const ATTEMPTS = 5
const LONGEST_WAIT_MS = 60_000
const SILENCE_MS = 60_000

/** A failure that waiting may cure. */
export class Setback extends Problem {
  waitMs = 0
}

const endpoint = (): string =>
  (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '')

/** Node's own `fetch` ignores HTTPS_PROXY and NO_PROXY. */
export async function proxiedFetch(url: string, init: RequestInit): Promise<Answer> {
  const { fetch, EnvHttpProxyAgent } = await import('undici')
  const dispatcher = new EnvHttpProxyAgent({ pipelining: 0 })
  return fetch(url, { ...(init as object), dispatcher })
}

function refusal({ status, headers }: Answer, subject: string): Problem {
  const answer = `${endpoint()} answered ${status} for ${subject}`
  if (status === 404)
    return new Problem('not-on-hub', `${answer}: it is not there. Check the name.`)
  if (status === 401 || status === 403) {
    const message = `${answer}: access is refused. The name may be wrong, the model private or gated (set HF_TOKEN), or the hub blocked on this network.`
    return new Problem('hub-refused', message)
  }
  if (status !== 429 && status < 500) return new Problem('hub-refused', `${answer}.`)
  const cause = status === 429 ? 'too many requests' : 'it is out of order'
  const setback = new Setback('hub-busy', `${answer}: ${cause}. Try again later.`)
  setback.waitMs = 1000 * Number(headers.get('retry-after')) || 0
  return setback
}

export function rootCause(error: unknown): string {
  const { cause, message, code } = error as NodeJS.ErrnoException
  return cause instanceof Error ? rootCause(cause) : message || String(code)
}

/** The bytes of `path` from `start` on, whether or not the server honours the range. */
export async function* hubBytes(
  path: string,
  subject: string,
  { signal, fetch = proxiedFetch }: HubOptions,
  start = 0,
): AsyncGenerator<Uint8Array> {
  const request = new AbortController()
  const stop = (): void => request.abort(new Error('no answer for a minute'))
  const silence = setTimeout(stop, SILENCE_MS)
  signal?.addEventListener('abort', stop)
  const token = process.env.HF_TOKEN
  const headers = {
    ...(start > 0 && { range: `bytes=${start}-` }),
    // `fetch` drops this when a redirect leads to another host.
    ...(token && { authorization: `Bearer ${token}` }),
  }
  try {
    signal?.throwIfAborted()
    const response = await fetch(`${endpoint()}/${path}`, { headers, signal: request.signal })
    if (!response.ok) throw refusal(response, subject)
    let unwanted = response.status === 206 ? 0 : start
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      silence.refresh()
      if (chunk.length > unwanted) yield chunk.subarray(unwanted)
      unwanted = Math.max(0, unwanted - chunk.length)
    }
  } catch (cause) {
    signal?.throwIfAborted()
    throw cause instanceof Problem ? cause : connectionLost(rootCause(cause))
  } finally {
    clearTimeout(silence)
    signal?.removeEventListener('abort', stop)
    stop()
  }
}

export function connectionLost(why: string): Setback {
  const message = `The connection to ${endpoint()} failed (${why}). Check the network or proxy, and try again: a download goes on where it stopped.`
  return new Setback('offline', message)
}

/** Tries again after a setback. An attempt that raises `progress` does not count against it. */
export async function persevere<T>(
  attempt: () => Promise<T>,
  { signal, retryMs = 500 }: HubOptions,
  progress = (): number => 0,
): Promise<T> {
  for (let failures = 0; ;) {
    const before = progress()
    try {
      return await attempt()
    } catch (error) {
      failures = progress() > before ? 0 : failures + 1
      if (!(error instanceof Setback) || failures === ATTEMPTS) throw error
      if (error.waitMs > LONGEST_WAIT_MS) throw error
      await sleep(Math.max(error.waitMs, retryMs * 2 ** (failures - 1)), undefined, { signal })
    }
  }
}
