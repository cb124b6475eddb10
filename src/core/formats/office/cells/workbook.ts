import { type Area, parseArea } from './area.ts'
import { type Expression, parseFormula, referencesIn } from './formula.ts'
import type { Role } from './formula-uses.ts'

/** What translation needs to know of a spreadsheet, in any file format. */
export interface Workbook {
  /** Those that hold text or may give it, in reading order. */
  readonly cells: Cell[]
  readonly formulas: Formula[]
  /** The formulas that names stand for, by lower-case name. Each sheet may have its own. */
  readonly names: Map<string, string[]>
  readonly tables: Table[]
  /** Texts that something other than a formula knows cells by: a filter, a pivot table. */
  readonly mentions: { readonly text: string; readonly role: Role }[]
}

export interface Cell extends Area {
  readonly text: string
  readonly formula?: Formula
}

export interface Formula {
  readonly text: string
  /** The cells that it is written for. */
  readonly area: Area
  /** What is done with the result, as when a rule compares cells with it. */
  readonly role?: Role
}

export interface Table extends Area {
  readonly name: string
  readonly columns: readonly string[]
}

export function emptyWorkbook(): Workbook {
  return { cells: [], formulas: [], names: new Map(), tables: [], mentions: [] }
}

export function defineName(workbook: Workbook, name: string, formula: string): void {
  const key = name.toLowerCase()
  workbook.names.set(key, [...(workbook.names.get(key) ?? []), formula])
}

/** A reference across several sheets is taken to mean all of them. */
export const everySheet = '*'

/** The cells that a reference in a formula at `origin` may mean, or the formulas that it names. */
export function resolveReference(
  workbook: Workbook,
  reference: string,
  origin: Area,
): { areas: Area[]; named: string[] } {
  const [, quoted, bare, target = ''] = /^(?:'((?:[^']|'')+)'!|([^![]+)!)?(.*)$/s.exec(reference)!
  const sheet = quoted?.replaceAll("''", "'") ?? bare ?? origin.sheet
  const area = parseArea(target, sheet.includes(':') ? everySheet : sheet, origin)
  if (area) return { areas: [area], named: [] }

  const name = target.split('[')[0]!.toLowerCase()
  const wanted = columnsNamed(target).map((column) => column.toLowerCase())
  const areas = workbook.tables
    .filter((table) => (name ? table.name.toLowerCase() === name : table.sheet === origin.sheet))
    .map((table): Area => {
      const found = table.columns.flatMap((column, index) =>
        wanted.includes(column.toLowerCase()) ? table.left + index : [],
      )
      return { ...table, left: found[0] ?? table.left, right: found.at(-1) ?? table.right }
    })
  return { areas, named: workbook.names.get(name) ?? [] }
}

/** The columns in a structured reference such as `Sales[[#This Row],[Unit price]]`. */
export function columnsNamed(reference: string): string[] {
  return Array.from(reference.matchAll(/\[@?((?:[^[\]'#]|'.)+)\]/g), ([, column = '']) =>
    column.replace(/'(.)/g, '$1'),
  )
}

/** As `resolveReference`, but looking through names to the cells in them. */
export function areasOf(workbook: Workbook, reference: string, origin: Area): Area[] {
  const { areas, named } = resolveReference(workbook, reference, origin)
  const inner: Expression = named.flatMap(parseFormula)
  return areas.concat(
    referencesIn(inner).flatMap((each) => resolveReference(workbook, each, origin).areas),
  )
}
