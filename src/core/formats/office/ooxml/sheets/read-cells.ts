import { child, textOf } from '../../../xml-tree.ts'
import type { XmlElement } from '../../../xml.ts'
import { parseArea } from '../../cells/area.ts'
import type { Formula, Workbook } from '../../cells/workbook.ts'
import { remember } from '../../properties.ts'
import { textIn } from './cell-strings.ts'

export interface SheetCells {
  /** For `parseXml`: takes in each cell, and drops it, since a sheet may have millions. */
  readonly keep: (element: XmlElement) => boolean
  /** Text that is written in the sheet rather than shared. */
  readonly strings: XmlElement[]
  /** The last results of formulas that gave text. */
  readonly results: XmlElement[]
}

/** `textsByStyle` gathers which cell styles show which texts. */
export function cellReader(
  workbook: Workbook,
  sheet: string,
  sharedStrings: readonly string[],
  textsByStyle: Map<number, Set<string>>,
): SheetCells {
  const strings: XmlElement[] = []
  const results: XmlElement[] = []
  const sharedFormulas = new Map<string | undefined, Formula>()
  // Addresses are optional: a cell without one follows the last.
  let [row, column] = [1, 0]

  function readCell(cell: XmlElement): void {
    const { r = '', t: type, s: style = 0 } = cell.attributes
    const address = parseArea(r, sheet)
    row = address?.top ?? Number(cell.parent?.attributes.r ?? row)
    column = address?.left ?? column + 1
    const area = { sheet, top: row, bottom: row, left: column, right: column }
    const value = child(cell, 'x:is') ?? child(cell, 'x:v')
    const isText = type === 's' || type === 'str' || type === 'inlineStr'

    const written = child(cell, 'x:f')
    let formula = written && sharedFormulas.get(written.attributes.si)
    if (written && textOf(written)) {
      const { t: kind, ref = '', si } = written.attributes
      formula = {
        text: textOf(written),
        area: (kind === 'shared' && parseArea(ref, sheet)) || area,
      }
      workbook.formulas.push(formula)
      if (kind === 'shared') sharedFormulas.set(si, formula)
    }

    if (isText && value) {
      const text = type === 's' ? (sharedStrings[Number(textOf(value))] ?? '') : textIn(value)
      workbook.cells.push({ ...area, text, formula })
      remember(textsByStyle, Number(style), () => new Set()).add(text)
      if (type !== 's') (written ? results : strings).push(value)
    } else if (formula && !textOf(value)) workbook.cells.push({ ...area, text: '', formula })
  }

  function keep(element: XmlElement): boolean {
    if (element.name === 'x:c') readCell(element)
    else if (element.name === 'x:row') [row, column] = [Number(element.attributes.r ?? row) + 1, 0]
    else return true
    return false
  }

  return { keep, strings, results }
}
