import { type Edit, splice } from '../../../text/splice.ts'
import { children, descendants, setAttribute, textOf, writtenName } from '../../xml-tree.ts'
import { parseXml, type XmlElement, type XmlNode } from '../../xml.ts'
import type { Part } from '../part.ts'
import { attributeList } from '../properties.ts'
import { fitText, scaledSize } from '../text-fit.ts'
import { derivedStyles } from './derived-styles.ts'
import { fontSize, measure } from './measure.ts'
import { prefixes } from './namespaces.ts'
import { type Cascade, readStyles } from './styles.ts'

/** Compares each shape of the written slides with its original, and shrinks text that would spill. */
export function shrinkToFit(
  part: Part,
  common: XmlElement | undefined,
  units: ReadonlyMap<XmlElement, number>,
): Part['finishers'][number] {
  const shapesIn = (group: XmlElement): XmlElement[] =>
    children(group).flatMap((shape) => {
      if (shape.name === 'draw:g' || shape.name === 'draw:a') return shapesIn(shape)
      return shape.name.startsWith('draw:') ? shape : []
    })
  const allShapes = (root: XmlElement): XmlElement[] =>
    descendants(root, 'draw:page').flatMap(shapesIn)

  return (written, job) => {
    const root = parseXml(written, { prefixes })
    const [before, styles] = [readStyles(part.root, common), readStyles(root, common)]
    const derived = derivedStyles(root, 'Fit')

    function resize(node: XmlNode, outer: Cascade, scale: number, inSpan: boolean): Edit[] {
      const sized = (base: XmlElement | undefined, cascade: Cascade): string =>
        derived.name(base, { 'fo:font-size': `${scaledSize(fontSize(cascade), scale)}pt` })
      if (node.name === 'text:span') {
        const own = styles.lineage('text', node.attributes['text:style-name'])
        const cascade = [...own, ...outer]
        const inner = node.children.flatMap((each) => resize(each, cascade, scale, true))
        return [setAttribute(written, node, 'text:style-name', sized(own[0], cascade)), ...inner]
      }
      if (inSpan) return []
      const [span, style] = ['text:span', 'text:style-name'].map((name) => writtenName(root, name))
      const open = `<${span!}${attributeList({ [style!]: sized(undefined, outer) })}>`
      return [insertion(node.start, open), insertion(node.end, `</${span!}>`)]
    }

    const originals = allShapes(part.root)
    const edits = allShapes(root).flatMap((shape, index) => {
      const original = originals[index]!
      if (textOf(shape) === textOf(original)) return []
      const { scale, fits } = fitText(measure(original, before), measure(shape, styles))
      const unit = descendants(original, 'text:p')
        .map((each) => units.get(each))
        .find((each) => each !== undefined)
      if (!fits && unit !== undefined) job.onOverflow(unit)
      if (scale === 1) return []
      return descendants(shape, 'text:p').flatMap((paragraph) =>
        paragraph.children.flatMap((node) =>
          resize(node, styles.ofParagraph(paragraph), scale, false),
        ),
      )
    })
    return derived.addTo(splice(written, edits))
  }
}

function insertion(at: number, text: string): Edit {
  return { start: at, end: at, text }
}
