/** The lower middle value, or NaN if there is none. */
export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1] ?? NaN
}

export function sum<T>(items: readonly T[], value: (item: T) => number): number {
  return items.reduce((total, item) => total + value(item), 0)
}

/** The first item whose key has the greatest weight in all. There must be items. */
export function commonest<T>(
  items: readonly T[],
  key: (item: T) => unknown,
  weight: (item: T) => number = () => 1,
): T {
  const tallies = new Map<unknown, { item: T; total: number }>()
  for (const item of items) {
    const name = key(item)
    const tally = tallies.get(name) ?? { item, total: 0 }
    tally.total += weight(item)
    tallies.set(name, tally)
  }
  return [...tallies.values()].reduce((best, tally) => (tally.total > best.total ? tally : best))
    .item
}
