import { BeamSearch, candidatesNeeded } from './beam-search.ts'
import { seatedBatch } from './gpu/seated-batch.ts'
import type { Network } from './network.ts'
import type { Hypothesis, Request, SearchSettings, TokenRules } from './request.ts'
import { EncodedBatch } from './encoded-batch.ts'

export interface BatchJob {
  readonly requests: readonly Request[]
  readonly settings: SearchSettings
  readonly rules: TokenRules
}

/** Runs the searches of one batch in step. `beforeStep` may wait, to give way, or throw, to stop. */
export async function decodeBatch(
  network: Network,
  { requests, settings, rules }: BatchJob,
  beforeStep?: () => Promise<void> | void,
): Promise<Hypothesis[][]> {
  const searches = requests.map((request) => new BeamSearch(request, settings, rules))
  const running = [...searches]
  await beforeStep?.()
  const batch = await (network.model.caching === 'borrowed'
    ? EncodedBatch.encode(network, requests)
    : seatedBatch(network, requests, settings.beam))

  try {
    while (running.length > 0) {
      await beforeStep?.()
      const candidates = await batch.step({
        beams: running.map((search) => search.live),
        forced: running.map((search) => search.forcedToken),
        candidates: candidatesNeeded(settings),
        heads: settings.heads,
      })
      let row = 0
      for (const search of running) {
        const rows = search.live.length
        search.advance(candidates, row)
        row += rows
      }
      for (let i = running.length - 1; i >= 0; i--) {
        if (running[i]!.live.length > 0) continue
        batch.remove(i)
        running[i] = running.at(-1)!
        running.pop()
      }
    }
  } finally {
    batch.close()
  }
  return searches.map((search) => search.hypotheses())
}
