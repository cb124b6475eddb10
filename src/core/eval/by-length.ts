import { splitAtSpace } from './metrics/tokens.ts'
import type { TestSet } from './test-set.ts'

export interface LengthGroup {
  readonly shortest: number
  readonly longest: number
  readonly indices: readonly number[]
}

const MOST_GROUPS = 6
/** BLEU on fewer lines than this is mostly noise. */
const FEWEST_LINES = 20

/** Groups of about equal size, by words in the source, or else in the reference. */
export function groupByLength({ source, reference }: TestSet): LengthGroup[] {
  const lengths = (source ?? reference).lines.map((line) => splitAtSpace(line).length)
  const order = [...lengths.keys()].sort((a, b) => lengths[a]! - lengths[b]!)
  const lengthAt = (rank: number): number => lengths[order[rank]!]!
  const groups: LengthGroup[] = []
  for (let start = 0; start < order.length;) {
    const share = (order.length - start) / (MOST_GROUPS - groups.length)
    let end = start + Math.max(FEWEST_LINES, Math.round(share))
    while (end < order.length && lengthAt(end) === lengthAt(end - 1)) end++
    if (order.length - end < FEWEST_LINES) end = order.length
    groups.push({
      shortest: lengthAt(start),
      longest: lengthAt(end - 1),
      indices: order.slice(start, end),
    })
    start = end
  }
  return groups
}
