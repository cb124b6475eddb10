/** Counts that add up over lines, so that any set of lines is scored without reading it again. */
export type Counts = ArrayLike<number>

export interface Metric {
  readonly label: string
  /** sacreBLEU's name for the settings, with the version whose results these are. */
  readonly signature: string
  readonly isLowerBetter: boolean
  count(output: string, reference: string): number[]
  score(counts: Counts): number
}

/** Adds up the counts of the lines at `indices`, which may repeat. */
export function total(lines: readonly Counts[], indices: Iterable<number> = lines.keys()): Counts {
  const sums = new Float64Array(lines[0]!.length)
  for (const index of indices) {
    const counts = lines[index]!
    for (let i = 0; i < sums.length; i++) sums[i]! += counts[i]!
  }
  return sums
}

export function countLines(
  metric: Metric,
  outputs: readonly string[],
  references: readonly string[],
): Counts[] {
  return outputs.map((output, i) => metric.count(output, references[i]!))
}

export function corpusScore(
  metric: Metric,
  outputs: readonly string[],
  references: readonly string[],
): number {
  return metric.score(total(countLines(metric, outputs, references)))
}
