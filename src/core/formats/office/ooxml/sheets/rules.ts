import { child, children, descendants, textOf } from '../../../xml-tree.ts'
import type { XmlElement } from '../../../xml.ts'
import { parseArea, parseAreas } from '../../cells/area.ts'
import type { Workbook } from '../../cells/workbook.ts'
import type { Part } from '../../part.ts'
import { decodeCellText } from './escapes.ts'

/** Conditional formats and validations: formulas that stand outside cells. */
export function readRules(workbook: Workbook, part: Part, sheet: string): void {
  const rules = ['conditionalFormatting', 'dataValidation'].flatMap((name) => [
    `x:${name}`,
    `x14:${name}`,
  ])
  for (const rule of descendants(part.root, ...rules)) {
    const area = parseAreas(rule.attributes.sqref ?? textOf(child(rule, 'xm:sqref')), sheet)
    if (!area) continue
    for (const formula of descendants(rule, 'x:formula', 'x:formula1', 'x:formula2', 'xm:f')) {
      const text = textOf(formula)
      workbook.formulas.push({ text, area, role: 'matched' })
      // A list of choices that is typed into the rule.
      const choices = rule.attributes.type === 'list' ? /^"(.*)"$/s.exec(text)?.[1] : undefined
      for (const choice of choices?.replaceAll('""', '"').split(',') ?? []) {
        workbook.mentions.push({ text: choice.trim(), role: 'spelled' })
      }
    }
  }
}

export function readTable(workbook: Workbook, { root }: Part, sheet: string): void {
  const { ref = '', displayName, name = '', tableType } = root.attributes
  const area = parseArea(ref, sheet)
  if (!area) return
  const nameOf = (column: XmlElement): string => decodeCellText(column.attributes.name ?? '')
  const columns = children(child(root, 'x:tableColumns')).map(nameOf)
  workbook.tables.push({ ...area, name: displayName ?? name, columns })
  // A query finds its columns by name when it is refreshed.
  if (tableType === 'queryTable')
    for (const text of columns) workbook.mentions.push({ text, role: 'spelled' })
  for (const formula of descendants(root, 'x:calculatedColumnFormula', 'x:totalsRowFormula')) {
    workbook.formulas.push({ text: textOf(formula), area })
  }
}
