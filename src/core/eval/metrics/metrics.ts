import { bleu } from './bleu.ts'
import { chrf } from './chrf.ts'
import type { Metric } from './metric.ts'
import { ter } from './ter.ts'

export const metrics = { bleu, chrf, ter }

export type MetricId = keyof typeof metrics
export type ByMetric<T> = Readonly<Record<MetricId, T>>

export const metricIds = Object.keys(metrics) as MetricId[]

export function byMetric<T>(valueOf: (metric: Metric, id: MetricId) => T): ByMetric<T> {
  return Object.fromEntries(metricIds.map((id) => [id, valueOf(metrics[id], id)])) as ByMetric<T>
}
