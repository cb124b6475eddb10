// A job that is killed just after writing its result finds that result when it resumes. A note among
// its sentences tells it from a file that the user made or has edited, which must not be replaced.
import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import type { SentenceCache } from './translation.ts'

const KEY = 'result'

const digest = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex')

function noted(cache: SentenceCache): string[] {
  return JSON.parse(cache.get(KEY) ?? '[]') as string[]
}

export function noteResult(bytes: Uint8Array, cache: SentenceCache): void {
  cache.set(KEY, JSON.stringify([...noted(cache), digest(bytes)]))
}

export async function wasNoted(path: string, cache: SentenceCache): Promise<boolean> {
  const digests = noted(cache)
  if (digests.length === 0) return false
  return readFile(path).then(
    (bytes) => digests.includes(digest(bytes)),
    () => false,
  )
}
