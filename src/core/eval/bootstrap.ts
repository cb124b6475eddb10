import { type Counts, type Metric, total } from './metrics/metric.ts'
import { seededRandom } from './random.ts'

export const RESAMPLES = 1000
export const SIGNIFICANT = 0.05
const SEED = 12345

export type Interval = readonly [low: number, high: number]

/** A score, and what it came to on each test set drawn from the same lines, with replacement. */
export interface Estimate {
  readonly score: number
  readonly resampled: Float64Array
}

export interface Difference {
  readonly difference: number
  readonly interval: Interval
  /** How often luck in the choice of lines would part two equal systems this far, either way. */
  readonly p: number
}

/** All the series are drawn with the same lines, which is what lets them be compared in pairs. */
export function bootstrap(
  series: readonly { readonly metric: Metric; readonly lines: readonly Counts[] }[],
): Estimate[] {
  const random = seededRandom(SEED)
  const drawn = series[0]!.lines.map(() => 0)
  const estimates = series.map(({ metric, lines }) => ({
    score: metric.score(total(lines)),
    resampled: new Float64Array(RESAMPLES),
  }))
  for (let round = 0; round < RESAMPLES; round++) {
    for (let i = 0; i < drawn.length; i++) drawn[i] = random(drawn.length)
    series.forEach(({ metric, lines }, i) => {
      estimates[i]!.resampled[round] = metric.score(total(lines, drawn))
    })
  }
  return estimates
}

/** The middle 95%. */
export function intervalOf(resampled: Float64Array): Interval {
  const sorted = resampled.toSorted()
  const tail = Math.floor(sorted.length / 40)
  return [sorted[tail]!, sorted.at(-1 - tail)!]
}

export function pairedTest(system: Estimate, baseline: Estimate): Difference {
  const difference = system.score - baseline.score
  const resampled = system.resampled.map((score, i) => score - baseline.resampled[i]!)
  const asFar = resampled.filter((other) => Math.abs(other - difference) >= Math.abs(difference))
  return { difference, interval: intervalOf(resampled), p: (asFar.length + 1) / (RESAMPLES + 1) }
}
