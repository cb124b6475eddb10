import { child, descendants } from '../../../xml-tree.ts'
import type { XmlElement } from '../../../xml.ts'
import type { CellTexts } from '../../cells/cell-texts.ts'
import type { Workbook } from '../../cells/workbook.ts'
import { mapRewrite } from '../../label.ts'
import type { Part } from '../../part.ts'
import { decodeCellText, encodeName } from './escapes.ts'

/** Attributes that repeat a cell's text. Excel repairs a file in which a table's do not agree. */
const copies: Readonly<Record<string, string[]>> = {
  'x:tableColumn': ['name', 'totalsRowLabel'],
  'x:filter': ['val'],
  'x:customFilter': ['val'],
  'x:cacheField': ['name'],
  'x:s': ['v'],
  'x:pivotTableDefinition': ['grandTotalCaption', 'rowHeaderCaption', 'colHeaderCaption'],
  'x:pivotField': ['name'],
  'x:dataField': ['name'],
  'x:item': ['n'],
  'x:hyperlink': ['display'],
}

export interface Copy {
  readonly part: Part
  readonly element: XmlElement
  readonly attribute: string
  readonly text: string
}

/** Finds a part's copies of cell text, and tells the workbook what they need of it. */
export function findCopies(workbook: Workbook, part: Part): Copy[] {
  // A pivot table of outside data will get the same English again.
  const source = child(part.root, 'x:cacheSource')
  const isOutside =
    source &&
    (source.attributes.type !== 'worksheet' ||
      child(source, 'x:worksheetSource')?.attributes['r:id'] !== undefined)
  const spell = (text: string): unknown => workbook.mentions.push({ text, role: 'spelled' })

  return [part.root, ...descendants(part.root)].flatMap((element) => {
    const { formula, sourceName, stringValue1 } = element.attributes
    // Calculated fields, slicers and label filters name fields and items.
    if (formula) formula.match(/(?<=')[^']+(?=')|[\p{L}\p{N}_.]+/gu)?.forEach(spell)
    for (const name of [sourceName, stringValue1]) if (name) spell(decodeCellText(name))

    return (copies[element.name] ?? []).flatMap((attribute) => {
      const text = decodeCellText(element.attributes[attribute] ?? '')
      if (!text) return []
      if (isOutside) spell(text)
      else if (element.name !== 'x:hyperlink') workbook.mentions.push({ text, role: 'matched' })
      return { part, element, attribute, text }
    })
  })
}

export function updateCopy({ part, element, attribute, text }: Copy, texts: CellTexts): void {
  part.patchAttribute(
    element,
    attribute,
    mapRewrite((job) => texts.wording(text, job), encodeName),
  )
}
