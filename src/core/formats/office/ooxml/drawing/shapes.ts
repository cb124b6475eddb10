import { descendants } from '../../../xml-tree.ts'
import type { XmlElement } from '../../../xml.ts'
import { translateAttributes } from '../../label.ts'
import type { Part } from '../../part.ts'
import { readParagraph } from './paragraph.ts'
import { shrinkToFit } from './shrink.ts'
import type { ShapeContext } from './text-style.ts'

/** All the DrawingML text in a part. */
export function readShapes(part: Part, context: ShapeContext): void {
  const units = new Map<XmlElement, number>()
  for (const element of descendants(part.root)) {
    readDescription(part, element)
    if (element.name !== 'a:p') continue
    const next = part.units.length
    readParagraph(part, element, context)
    if (part.units.length > next) units.set(element, next)
  }
  if (context.fits) part.finishers.push(shrinkToFit(part, context, units))
}

/** Alternative text, which each kind of drawing keeps under a namespace of its own. */
export function readDescription(part: Part, element: XmlElement): void {
  if (/(^|:)(docPr|cNvPr)$/.test(element.name))
    translateAttributes(part, element, ['title', 'descr'])
}
