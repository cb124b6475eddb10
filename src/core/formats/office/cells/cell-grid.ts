import { firstIndex } from '../../../text/sorted-ranges.ts'
import type { Area } from './area.ts'
import { type Cell, everySheet } from './workbook.ts'

/** Finds cells by area. */
export interface CellGrid {
  has(area: Area): boolean
  /** Gives each cell only once, so a million formulas over one column cost one pass over it. */
  take(area: Area): Cell[]
}

interface Column {
  readonly cells: Cell[]
  /** From the index of a taken cell to a later index that may not be. */
  readonly skip: number[]
}

export function createGrid(cells: readonly Cell[]): CellGrid {
  const sheets = new Map<string, Column[]>()
  for (const cell of cells) {
    const key = cell.sheet.toLowerCase()
    const columns = sheets.get(key) ?? []
    sheets.set(key, columns)
    for (let x = cell.left; x <= cell.right; x++) {
      ;(columns[x] ??= { cells: [], skip: [] }).cells.push(cell)
    }
  }

  function columnsIn({ sheet, left, right }: Area): Column[] {
    const chosen = sheet === everySheet ? [...sheets.values()] : [sheets.get(sheet.toLowerCase())]
    return chosen.flatMap((columns) => columns?.slice(left, right + 1) ?? [])
  }
  const start = (column: Column, area: Area): number =>
    firstIndex(column.cells, (cell) => cell.bottom >= area.top)
  const isWithin = (cell: Cell | undefined, area: Area): cell is Cell =>
    cell !== undefined && cell.top <= area.bottom

  function takeFrom(column: Column, area: Area): Cell[] {
    const taken: Cell[] = []
    const passed: number[] = []
    let index = start(column, area)
    for (; isWithin(column.cells[index], area); index = column.skip[index] ?? index + 1) {
      passed.push(index)
      if (column.skip[index] === undefined) taken.push(column.cells[index]!)
    }
    for (const each of passed) column.skip[each] = index
    return taken
  }

  return {
    has: (area) =>
      columnsIn(area).some((column) => isWithin(column.cells[start(column, area)], area)),
    take: (area) => columnsIn(area).flatMap((column) => takeFrom(column, area)),
  }
}
