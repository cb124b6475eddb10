/** A rectangle of cells, counted from 1, with both ends included. */
export interface Area {
  readonly sheet: string
  readonly top: number
  readonly left: number
  readonly bottom: number
  readonly right: number
}

/**
 * Reads `B2`, `$B$2:C9`, `B:C` or `2:9`. A formula that is written once for all the cells of
 * `spread` reaches as much further with each end that has no `$`.
 */
export function parseArea(text: string, sheet: string, spread?: Area): Area | undefined {
  const ends = text.split(':').map((end) => /^(\$?)([A-Z]{0,3})(\$?)(\d*)$/i.exec(end))
  const [first, last = first] = ends
  if (!first || !last || (ends.length === 1 && !(first[2] && first[4]))) return undefined
  const [, fixedColumn, column, fixedRow, row] = last
  const down = spread && !fixedRow ? spread.bottom - spread.top : 0
  const across = spread && !fixedColumn ? spread.right - spread.left : 0
  return {
    sheet,
    top: Number(first[4]) || 1,
    left: columnNumber(first[2]!) || 1,
    bottom: (Number(row) || Infinity) + down,
    right: (columnNumber(column!) || Infinity) + across,
  }
}

/** The smallest area around a list such as `A1:A5 C1:C5`. */
export function parseAreas(list: string, sheet: string): Area | undefined {
  const areas = list.split(/\s+/).flatMap((text) => parseArea(text, sheet) ?? [])
  if (areas.length === 0) return undefined
  return areas.reduce((a, b) => ({
    sheet,
    top: Math.min(a.top, b.top),
    left: Math.min(a.left, b.left),
    bottom: Math.max(a.bottom, b.bottom),
    right: Math.max(a.right, b.right),
  }))
}

function columnNumber(letters: string): number {
  let number = 0
  for (const letter of letters.toUpperCase()) number = number * 26 + letter.charCodeAt(0) - 64
  return number
}
