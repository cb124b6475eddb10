import type { Box } from '../geometry.ts'

interface Placed {
  readonly box: Box
  readonly lines: readonly unknown[]
}

/**
 * Cuts the page along its gaps, again and again. Columns of running text are read one after the
 * other; short things side by side, as in a table or form, are read row by row.
 */
export function readingOrder<T extends Placed>(items: readonly T[]): T[] {
  if (items.length < 2) return [...items]
  const [columns, rows] = [split(items, 'left', 'right'), split(items, 'top', 'bottom')]
  if (columns.length > 1 && (rows.length === 1 || isColumnar(items)))
    return columns.flatMap(readingOrder)
  if (rows.length === 1) return items.toSorted((a, b) => a.box.top - b.box.top)

  // Two columns may happen to have a gap at the same height. Rows that share a gutter stay together.
  const bands: T[][] = []
  for (const row of rows) {
    const merged = [...(bands.at(-1) ?? []), ...row]
    if (
      bands.length > 0 &&
      merged.length < items.length &&
      split(merged, 'left', 'right').length > 1
    ) {
      bands[bands.length - 1] = merged
    } else bands.push(row)
  }
  return bands
    .flatMap((band) => (isColumnar(band) ? [band] : split(band, 'top', 'bottom')))
    .flatMap(readingOrder)
}

function isColumnar(items: readonly Placed[]): boolean {
  const columns = split(items, 'left', 'right')
  const isRunning = ({ lines, box }: Placed): boolean =>
    lines.length > 3 && box.right - box.left > 100
  return columns.length > 1 && columns[0]!.some(isRunning)
}

function split<T extends Placed>(items: readonly T[], start: keyof Box, end: keyof Box): T[][] {
  const groups: T[][] = []
  let reach = -Infinity
  for (const item of items.toSorted((a, b) => a.box[start] - b.box[start])) {
    if (item.box[start] >= reach - 1) groups.push([])
    groups.at(-1)!.push(item)
    reach = Math.max(reach, item.box[end])
  }
  return groups
}
