import { children } from '../../xml-tree.ts'
import type { XmlElement } from '../../xml.ts'
import { perJob } from '../job.ts'
import { readLabel, translateAttributes, translateContent } from '../label.ts'
import type { Part } from '../part.ts'
import { derivedStyles } from './derived-styles.ts'
import { readParagraph } from './paragraph.ts'
import { shrinkToFit } from './shrink.ts'
import { readSpreadsheet } from './spreadsheet.ts'
import type { Context } from './context.ts'
import { readStyles } from './styles.ts'

const labels = /^(svg:(title|desc)|presentation:(header|footer)-decl|text:index-title-template)$/
const readable = ['office:title', 'table:title', 'form:label', 'form:title']

/** `kind` is the name of the document's body, such as `office:text`. */
export function readPart(part: Part, common: XmlElement | undefined, kind: string): void {
  const derived = perJob(() => derivedStyles(part.root, 'Vi'))
  const context: Context = {
    part,
    kind,
    styles: readStyles(part.root, common),
    derived,
    formats: new Map(),
  }
  const units = new Map<XmlElement, number>()

  function visit(element: XmlElement): void {
    const { name, parent } = element
    if (name.endsWith(':tracked-changes') || name === 'office:document') return
    // In a chart's table, a description holds the address that the data came from.
    if (kind === 'office:chart' && name === 'draw:g' && parent?.name === 'table:table-cell') return
    if (name === 'office:spreadsheet') readSpreadsheet(context, element)
    else if (labels.test(name)) translateContent(part, element)
    else if (/^text:(outline-level-style|list-level-style-number)$/.test(name))
      readNumberPrefix(part, element)
    else if ((name === 'text:p' || name === 'text:h') && isProse(parent!, kind)) {
      const next = part.units.length
      readParagraph(context, element)
      if (part.units.length > next) units.set(element, next)
    }
    translateAttributes(part, element, readable)
    children(element).forEach(visit)
  }
  visit(part.root)

  part.finishers.push((xml, job) => derived(job).addTo(xml))
  if (kind === 'office:presentation') part.finishers.push(shrinkToFit(part, common, units))
}

/** Not a spreadsheet's cell, how a number is shown, or a list of sources. */
function isProse({ name, attributes, parent }: XmlElement, kind: string): boolean {
  if (!name.endsWith('table-cell')) return parent?.name !== 'text:bibliography'
  return kind !== 'office:spreadsheet' && (attributes['office:value-type'] ?? 'string') === 'string'
}

/** The `Chapter ` before a heading's number. */
function readNumberPrefix(part: Part, level: XmlElement): void {
  for (const name of ['style:num-prefix', 'loext:num-list-format']) {
    const [, words, rest = ''] = /^([^%]*\p{L}{3})(.*)$/su.exec(level.attributes[name] ?? '') ?? []
    if (!words) continue
    const label = readLabel(part, words)
    part.patchAttribute(level, name, (job) =>
      job.bilingual ? undefined : label(job)?.concat(rest),
    )
  }
}
