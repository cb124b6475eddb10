import type { Request } from './request.ts'

/** Larger batches are no faster on a small model, and take NLLB's caches past a gigabyte. */
const MOST_SENTENCES = 16
const MOST_PADDED_TOKENS = 384

/** The requests' indices, in batches of similar length. The longest come first, so cores end together. */
export function planBatches(requests: readonly Request[]): number[][] {
  const length = (index: number): number => requests[index]!.source.length
  const order = requests.map((_, index) => index).sort((a, b) => length(b) - length(a))
  const batches: number[][] = []
  for (let start = 0; start < order.length;) {
    const fitting = MOST_PADDED_TOKENS / length(order[start]!)
    const size = Math.max(1, Math.floor(Math.min(MOST_SENTENCES, fitting)))
    batches.push(order.slice(start, (start += size)))
  }
  return batches
}
