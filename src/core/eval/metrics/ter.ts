import { type Alignment, editDistanceTo } from '../../text/edit-distance.ts'
import { numberTokens, type TokenPair } from '../../text/token-pair.ts'
import type { Metric } from './metric.ts'
import { splitAtSpace } from './tokens.ts'

// The limits are Tercom's and sacreBLEU's. Others would give other scores.
const LONGEST_PHRASE = 10
const FARTHEST = 50
const MOST_TRIALS = 1000

/** Moves a phrase of the output, which occurs elsewhere in the reference, before token `to`. */
interface Shift {
  readonly start: number
  readonly length: number
  readonly to: number
}

function shifted(tokens: readonly number[], { start, length, to }: Shift): number[] {
  const phrase = tokens.slice(start, start + length)
  return tokens
    .toSpliced(start, length)
    .toSpliced(to > start + length ? to - length : to, 0, ...phrase)
}

/** The shifts of phrases that are wrong where they stand, to places that are wrong without them. */
function shiftsToTry(
  output: readonly number[],
  reference: readonly number[],
  { partners, wrongInOutput, wrongInReference }: Alignment,
  most: number,
): Shift[] {
  const shifts = []
  for (let start = 0; start < output.length && shifts.length < most; start++) {
    const farthest = Math.min(reference.length - 1, start + FARTHEST)
    for (let place = Math.max(0, start - FARTHEST); place <= farthest; place++) {
      const longest = Math.min(LONGEST_PHRASE, output.length - start, reference.length - place)
      let isMisplaced = false
      let isMissed = false
      for (let i = 0; i < longest && output[start + i] === reference[place + i]; i++) {
        isMisplaced ||= wrongInOutput[start + i]!
        isMissed ||= wrongInReference[place + i]!
        const isInside = partners[place]! >= start && partners[place]! <= start + i
        if (!isMisplaced || !isMissed || isInside) continue
        let previous = -1
        for (let after = place - 1; after <= place + i; after++) {
          const to = after < 0 ? 0 : partners[after]! + 1
          if (to !== previous) shifts.push({ start, length: i + 1, to })
          previous = to
        }
      }
    }
  }
  return shifts
}

/** Shifts greedily while that lowers the edit distance. Each shift counts as one edit. */
function countEdits({ output, reference }: TokenPair): number {
  if (output.length === 0 || reference.length === 0) return output.length + reference.length
  const editDistance = editDistanceTo(reference, output.length)
  let trialsLeft = MOST_TRIALS
  for (let shiftsMade = 0; ; shiftsMade++) {
    const alignment = editDistance.align(output)
    const shifts = shiftsToTry(output, reference, alignment, trialsLeft)
    trialsLeft -= shifts.length
    if (trialsLeft <= 0) return shiftsMade + alignment.distance

    let best = { tokens: output, distance: alignment.distance }
    // Among equal gains, the first in this order wins.
    shifts.sort((a, b) => b.length - a.length || a.start - b.start || a.to - b.to)
    for (const shift of shifts) {
      const tokens = shifted(output, shift)
      const distance = editDistance.distanceOf(tokens, Math.min(shift.start, shift.to))
      if (distance < best.distance) best = { tokens, distance }
    }
    if (best.tokens === output) return shiftsMade + alignment.distance
    output = best.tokens
  }
}

export const ter: Metric = {
  label: 'TER',
  signature: 'nrefs:1|case:lc|tok:tercom|norm:no|punct:yes|asian:no|version:2.6.0',
  isLowerBetter: true,
  count(output, reference) {
    const pair = numberTokens(
      splitAtSpace(output.toLowerCase()),
      splitAtSpace(reference.toLowerCase()),
    )
    return [countEdits(pair), pair.reference.length]
  },
  score(counts) {
    const [edits, words] = [counts[0]!, counts[1]!]
    return 100 * (words > 0 ? edits / words : Math.min(1, edits))
  },
}
