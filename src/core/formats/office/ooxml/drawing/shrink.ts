import { type Edit, splice } from '../../../../text/splice.ts'
import { children, descendants, setAttribute, textOf, writtenName } from '../../../xml-tree.ts'
import { parseXml, type XmlElement } from '../../../xml.ts'
import type { Part } from '../../part.ts'
import { fitText, scaledSize } from '../../text-fit.ts'
import { prefixes } from '../namespaces.ts'
import { measure, runsOf } from './measure.ts'
import type { ShapeContext } from './text-style.ts'

/**
 * Compares each shape and table of the written part with its original, and makes the text smaller
 * where it would spill. Sizes are set on the runs, because programs disagree on automatic fitting.
 */
export function shrinkToFit(
  part: Part,
  context: ShapeContext,
  units: ReadonlyMap<XmlElement, number>,
): Part['finishers'][number] {
  const framesIn = (root: XmlElement): XmlElement[] => descendants(root, 'p:sp', 'dsp:sp', 'a:tbl')
  return (written, job) => {
    const originals = framesIn(part.root)
    const edits = framesIn(parseXml(written, { prefixes })).flatMap((frame, index) => {
      const original = originals[index]!
      if (textOf(frame) === textOf(original)) return []
      const { scale, fits } = fitText(measure(original, context), measure(frame, context))
      const unit = descendants(original, 'a:p')
        .map((each) => units.get(each))
        .find((each) => each !== undefined)
      if (!fits && unit !== undefined) job.onOverflow(unit)
      if (scale === 1) return []
      return descendants(frame, 'a:p').flatMap((each) => resize(written, each, scale, context))
    })
    return splice(written, edits)
  }
}

function resize(
  source: string,
  paragraph: XmlElement,
  scale: number,
  context: ShapeContext,
): Edit[] {
  return runsOf(paragraph, context).flatMap(({ element, properties, size }) => {
    const value = String(scaledSize(size, scale) * 100)
    if (properties) return setAttribute(source, properties, 'sz', value)
    // An empty-element tag has no place for properties.
    if (children(element).length === 0) return []
    const isEnd = element === paragraph
    const tag = writtenName(element, isEnd ? 'a:endParaRPr' : 'a:rPr')
    const at = isEnd ? element.contentEnd : element.contentStart
    return { start: at, end: at, text: `<${tag} sz="${value}"/>` }
  })
}
