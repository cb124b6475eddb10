import { child, children } from '../../../xml-tree.ts'
import type { XmlElement } from '../../../xml.ts'
import type { FontFacts } from '../../fonts.ts'
import type { Part } from '../../part.ts'
import { readTheme, type Theme } from '../drawing/theme.ts'
import type { Package } from '../relationships.ts'

/** What a document's text inherits. */
export interface Styles {
  readonly theme: Theme
  /** The style that a `w:pStyle` or `w:rStyle` names, then those that it is based on. */
  lineage(reference: XmlElement | undefined): XmlElement[]
  /** As `lineage`, for a paragraph that may name no style. */
  ofParagraph(paragraph: XmlElement): XmlElement[]
  readonly runDefaults: XmlElement | undefined
  readonly fonts: ReadonlyMap<string, FontFacts>
}

export function valueOf(element: XmlElement | undefined, ...path: string[]): string | undefined {
  return child(element, ...path)?.attributes['w:val']
}

/** A switch is on if it is there and does not say otherwise. */
export function isOn(element: XmlElement | undefined): boolean {
  return element !== undefined && !/^(0|false|off)$/.test(valueOf(element) ?? '')
}

export async function readStyles(file: Package, main: Part): Promise<Styles> {
  const [sheet] = await file.related(main, 'styles')
  const [fontTable] = await file.related(main, 'fontTable')
  const all = children(sheet?.root, 'w:style')
  const byId = new Map(all.map((style) => [style.attributes['w:styleId'], style]))
  const usual = all.find(
    ({ attributes }) =>
      attributes['w:type'] === 'paragraph' && /^(1|true|on)$/.test(attributes['w:default'] ?? ''),
  )

  function from(first: XmlElement | undefined): XmlElement[] {
    const styles = new Set<XmlElement>()
    for (let style = first; style && !styles.has(style); style = named(child(style, 'w:basedOn'))) {
      styles.add(style)
    }
    return [...styles]
  }
  const named = (reference: XmlElement | undefined): XmlElement | undefined =>
    reference && byId.get(valueOf(reference))

  return {
    theme: await readTheme(file, main),
    lineage: (reference) => from(named(reference)),
    ofParagraph: (paragraph) => from(named(child(paragraph, 'w:pPr', 'w:pStyle')) ?? usual),
    runDefaults: child(sheet?.root, 'w:docDefaults', 'w:rPrDefault', 'w:rPr'),
    fonts: new Map(
      children(fontTable?.root, 'w:font').map((font) => [
        font.attributes['w:name'] ?? '',
        factsOf(font),
      ]),
    ),
  }
}

/** Word records each font's code pages, of which bit 8 is Vietnamese. */
function factsOf(font: XmlElement): FontFacts {
  const codePages = parseInt(child(font, 'w:sig')?.attributes['w:csb0'] ?? '0', 16)
  return {
    coversVietnamese: (codePages & 0x100) !== 0,
    serif: valueOf(font, 'w:family') === 'roman',
  }
}
