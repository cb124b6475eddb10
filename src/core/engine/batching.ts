import type { Architecture } from '../models/architecture.ts'
import type { Request } from './request.ts'

/** Large enough to keep matrix products efficient, small enough for a step to be over quickly. */
const MOST_SENTENCES = 32
const MOST_PADDED_TOKENS = 768
/** From this width times depth, full batches' caches would take NLLB past a gigabyte. */
const LARGE_DECODER = 8192

/** The requests' indices, in batches of similar length. The longest come first, so cores end together. */
export function planBatches(
  requests: readonly Request[],
  { width, decoderLayers }: Architecture,
): number[][] {
  const share = width * decoderLayers >= LARGE_DECODER ? 0.5 : 1
  const length = (index: number): number => requests[index]!.source.length
  const order = requests.map((_, index) => index).sort((a, b) => length(b) - length(a))
  const batches: number[][] = []
  for (let start = 0; start < order.length;) {
    const fitting = MOST_PADDED_TOKENS / length(order[start]!)
    const size = Math.max(1, Math.floor(share * Math.min(MOST_SENTENCES, fitting)))
    batches.push(order.slice(start, (start += size)))
  }
  return batches
}
