import type { Request } from './request.ts'

export interface BatchLimits {
  readonly sentences: number
  /** Source tokens, with their padding. */
  readonly tokens: number
  /** Where shapes must repeat, sources are padded to a multiple of this. */
  readonly frameLength?: number
}

export function roundUp(value: number, step: number): number {
  return Math.ceil(value / step) * step
}

/** How many sentences fit in a batch whose longest has `length` tokens. */
export function batchSize(
  { sentences, tokens, frameLength = 1 }: BatchLimits,
  length: number,
): number {
  return Math.max(1, Math.floor(Math.min(sentences, tokens / roundUp(length, frameLength))))
}

/** The requests' indices, in batches of similar length. The longest come first, so cores end together. */
export function planBatches(requests: readonly Request[], limits: BatchLimits): number[][] {
  const length = (index: number): number => requests[index]!.source.length
  const order = requests.map((_, index) => index).sort((a, b) => length(b) - length(a))
  const batches: number[][] = []
  for (let start = 0; start < order.length;) {
    const size = batchSize(limits, length(order[start]!))
    batches.push(order.slice(start, (start += size)))
  }
  return batches
}
