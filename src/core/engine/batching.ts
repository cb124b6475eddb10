import type { Request } from './request.ts'

/** Large enough to keep matrix products efficient, small enough for a step to be over quickly. */
const MOST_SENTENCES = 32
const MOST_PADDED_TOKENS = 768

/** The requests' indices, in batches of similar length. The longest come first, so cores end together. */
export function planBatches(requests: readonly Request[]): number[][] {
  const length = (index: number): number => requests[index]!.source.length
  const order = requests.map((_, index) => index).sort((a, b) => length(b) - length(a))
  const batches: number[][] = []
  for (let start = 0; start < order.length;) {
    const fitting = Math.floor(MOST_PADDED_TOKENS / length(order[start]!))
    const size = Math.max(1, Math.min(MOST_SENTENCES, fitting))
    batches.push(order.slice(start, (start += size)))
  }
  return batches
}
