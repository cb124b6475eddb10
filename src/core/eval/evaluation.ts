import { meaningOf } from './bleu-bands.ts'
import {
  bootstrap,
  type Difference,
  type Estimate,
  type Interval,
  intervalOf,
  pairedTest,
} from './bootstrap.ts'
import { lengthRatio } from './metrics/bleu.ts'
import { countLines, type Counts, total } from './metrics/metric.ts'
import { type ByMetric, byMetric, type MetricId, metricIds, metrics } from './metrics/metrics.ts'
import type { System } from './system.ts'
import type { TestSet } from './test-set.ts'
import { textWarnings } from './text-warnings.ts'

export interface ScoredSystem extends System, ByMetric<number> {
  readonly meaning: string
  readonly lengthRatio: number
  readonly intervals: ByMetric<Interval>
  /** Against the first system, which has none. */
  readonly comparison?: ByMetric<Difference>
  readonly counts: ByMetric<readonly Counts[]>
}

export interface Evaluation extends TestSet {
  readonly systems: readonly ScoredSystem[]
  readonly warnings: readonly string[]
}

export function evaluate(testSet: TestSet, systems: readonly System[]): Evaluation {
  const counts = systems.map(({ lines }) =>
    byMetric((metric) => countLines(metric, lines, testSet.reference.lines)),
  )
  const estimates = bootstrap(
    counts.flatMap((own) => metricIds.map((id) => ({ metric: metrics[id], lines: own[id] }))),
  )
  const estimate = (system: number, id: MetricId): Estimate =>
    estimates[system * metricIds.length + metricIds.indexOf(id)]!

  return {
    ...testSet,
    warnings: textWarnings(testSet, systems),
    systems: systems.map((system, i) => ({
      ...system,
      ...byMetric((_, id) => estimate(i, id).score),
      meaning: meaningOf(estimate(i, 'bleu').score),
      lengthRatio: lengthRatio(total(counts[i]!.bleu)),
      intervals: byMetric((_, id) => intervalOf(estimate(i, id).resampled)),
      comparison:
        i === 0 ? undefined : byMetric((_, id) => pairedTest(estimate(i, id), estimate(0, id))),
      counts: counts[i]!,
    })),
  }
}
