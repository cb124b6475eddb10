import { child, children, descendants } from '../../xml-tree.ts'
import type { XmlElement } from '../../xml.ts'
import type { Area } from '../cells/area.ts'
import { defineName, type Workbook } from '../cells/workbook.ts'
import { toArea, toFormula, toReference } from './open-formula.ts'

export interface PlacedCell {
  readonly element: XmlElement
  readonly area: Area
  readonly style: string
}

const mostColumns = 16_384

/** The cells that hold something. One element may stand for many rows and columns. */
export function cellsOf(table: XmlElement): PlacedCell[] {
  const sheet = table.attributes['table:name'] ?? ''
  const repeats = (element: XmlElement, of: string): number =>
    Number(element.attributes[`table:number-${of}-repeated`]) || 1
  const columnStyles = inGroups(table, 'table:table-column').flatMap((column) =>
    Array.from(
      { length: Math.min(repeats(column, 'columns'), mostColumns) },
      () => column.attributes['table:default-cell-style-name'],
    ),
  )
  const cells: PlacedCell[] = []
  let top = 1
  for (const row of inGroups(table, 'table:table-row')) {
    const bottom = top + repeats(row, 'rows') - 1
    let left = 1
    for (const element of children(row)) {
      const right = Math.min(left + repeats(element, 'columns') - 1, mostColumns)
      if (child(element, 'text:p') ?? element.attributes['table:formula']) {
        const style = element.attributes['table:style-name'] ?? columnStyles[left - 1] ?? 'Default'
        cells.push({ element, area: { sheet, top, bottom, left, right }, style })
      }
      left = right + 1
    }
    top = bottom + 1
  }
  return cells
}

function inGroups(group: XmlElement, name: string): XmlElement[] {
  return children(group).flatMap((element) => {
    if (element.name === name) return element
    return /-(group|rows|columns)$/.test(element.name) ? inGroups(element, name) : []
  })
}

/** Names, validations, conditional formats, filters and pivot tables. */
export function readRules(workbook: Workbook, root: XmlElement): void {
  for (const { name, attributes, parent } of descendants(root)) {
    if (name === 'table:named-range' || name === 'table:named-expression') {
      const { 'table:cell-range-address': range, 'table:expression': expression = '' } = attributes
      defineName(
        workbook,
        attributes['table:name'] ?? '',
        range ? toReference(range) : toFormula(expression),
      )
    }

    const pivoted =
      name === 'table:data-pilot-member'
        ? attributes['table:name']
        : attributes['table:source-field-name']
    const filtered = /^table:filter-(condition|set-item)$/.test(name)
      ? attributes['table:value']
      : undefined
    for (const text of [pivoted, filtered])
      if (text) workbook.mentions.push({ text, role: 'spelled' })

    const condition =
      attributes['table:condition'] ?? attributes['style:condition'] ?? attributes['calcext:value']
    const base = Object.entries(attributes).find(([key]) => key.endsWith(':base-cell-address'))?.[1]
    const origin = base && toArea(base)
    if (!condition || !origin) continue
    // A rule is written for its first cell, and may apply anywhere after it.
    const area = { ...origin, bottom: Infinity, right: Infinity }
    workbook.formulas.push({ text: toFormula(condition), area, role: 'matched' })
    if (/^(begins-with|ends-with|(not-)?contains-text)/.test(condition)) {
      const targets =
        parent?.attributes['calcext:target-range-address']?.match(/(?:'(?:[^']|'')*'|\S)+/g) ?? []
      workbook.formulas.push({
        text: targets.map(toReference).join(),
        area: origin,
        role: 'spelled',
      })
    }
  }
}
