import { child, children, writtenName } from '../../../xml-tree.ts'
import type { XmlElement } from '../../../xml.ts'
import type { Inline } from '../../inline.ts'
import type { Job } from '../../job.ts'
import { type Part, sourceOf } from '../../part.ts'
import { attributeList, names, withChildren } from '../../properties.ts'
import { renumber } from './run-format.ts'
import { isOn } from './styles.ts'

const paragraphOrder = names(
  'w',
  `pStyle keepNext keepLines pageBreakBefore framePr widowControl numPr suppressLineNumbers pBdr
   shd tabs suppressAutoHyphens kinsoku wordWrap overflowPunct topLinePunct autoSpaceDE
   autoSpaceDN bidi adjustRightInd snapToGrid spacing ind contextualSpacing mirrorIndents
   suppressOverlap jc textDirection textAlignment textboxTightWrap outlineLvl divId cnfStyle rPr
   sectPr pPrChange`,
)

export interface Paragraph {
  readonly element: XmlElement
  /** Its own properties, then its styles'. */
  readonly cascade: readonly (XmlElement | undefined)[]
  readonly listLevel: XmlElement | undefined
  readonly inline: Inline
}

/**
 * Prepares the paragraph that follows an original in a bilingual document. It has no list number,
 * and takes over the break that ends the original's page or section, so the two stay together.
 */
export function echoParagraph(part: Part, paragraph: Paragraph): (job: Job) => string {
  const { element, cascade, listLevel, inline } = paragraph
  const [own, ...styles] = cascade
  const last = children(children(element, 'w:r').at(-1)).at(-1)
  const pageBreak = last?.name === 'w:br' && last.attributes['w:type'] === 'page' ? last : undefined
  for (const moved of [pageBreak, child(own, 'w:sectPr')]) {
    if (moved) part.patch(moved, (job) => (job.bilingual && inline.changed(job) ? '' : undefined))
  }

  return (job) => {
    const w = (name: string): string => writtenName(element, `w:${name}`)
    const wrap = (name: string, content: string): string =>
      content && `<${w(name)}>${content}</${w(name)}>`
    const changes: Record<string, string> = {}
    if (isOn(cascade.map((each) => child(each, 'w:pageBreakBefore')).find(Boolean))) {
      changes['w:pageBreakBefore'] = `<${w('pageBreakBefore')} ${w('val')}="0"/>`
    }
    if (listLevel) {
      const left = [own, child(listLevel, 'w:pPr'), ...styles]
        .map((each) => child(each, 'w:ind')?.attributes ?? {})
        .map((indent) => indent['w:left'] ?? indent['w:start'])
        .find(Boolean)
      changes['w:numPr'] = wrap('numPr', `<${w('numId')} ${w('val')}="0"/>`)
      changes['w:ind'] =
        `<${w('ind')}${attributeList({ [w('left')]: left, [w('firstLine')]: '0' })}/>`
    }
    const properties = renumber(withChildren(part, own, paragraphOrder, changes), job)
    const content = inline.markup(job, true) + wrap('r', sourceOf(part, pageBreak))
    return wrap('p', wrap('pPr', properties) + content)
  }
}
