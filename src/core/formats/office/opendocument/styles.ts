import { child, children } from '../../xml-tree.ts'
import type { XmlElement } from '../../xml.ts'

/** Styles that apply together, nearest first. */
export type Cascade = readonly XmlElement[]

export interface Styles {
  /** A style, then its parents. */
  lineage(family: string, name: string | undefined): Cascade
  /** The styles of a paragraph, and of the shape or cell that it is in. */
  ofParagraph(paragraph: XmlElement, cellStyle?: string): Cascade
  ofShape(shape: XmlElement): Cascade
  font(cascade: Cascade): string
}

/** A part has automatic styles of its own, and shares the named ones of `styles.xml`. */
export function readStyles(root: XmlElement, common: XmlElement | undefined): Styles {
  const all = [
    ...children(child(common, 'office:styles')),
    ...children(child(root, 'office:automatic-styles')),
  ]
  const key = (family = '', name = ''): string => `${family} ${name}`
  const byName = new Map(
    all.map((style) => [
      key(style.attributes['style:family'], style.attributes['style:name']),
      style,
    ]),
  )
  const faces = [common, root].flatMap((each) => children(child(each, 'office:font-face-decls')))
  const families = new Map(
    faces.map(({ attributes }) => [attributes['style:name'], attributes['svg:font-family']]),
  )

  function lineage(family: string, name: string | undefined): XmlElement[] {
    const found = new Set<XmlElement>()
    let style = name ? byName.get(key(family, name)) : undefined
    while (style && !found.has(style)) {
      found.add(style)
      const parent = style.attributes['style:parent-style-name']
      style = parent ? byName.get(key(family, parent)) : undefined
    }
    return [...found]
  }

  function ofShape({ attributes }: XmlElement): XmlElement[] {
    return [
      ...lineage('presentation', attributes['presentation:style-name']),
      ...lineage('graphic', attributes['draw:style-name']),
    ]
  }

  function ofParagraph(paragraph: XmlElement, cellStyle?: string): XmlElement[] {
    const own = lineage('paragraph', paragraph.attributes['text:style-name'])
    const usual = (family: string): XmlElement | [] => byName.get(key(family)) ?? []
    if (cellStyle) return [...own, ...lineage('table-cell', cellStyle)].concat(usual('table-cell'))
    let depth = 0
    for (let outer = paragraph.parent; outer; outer = outer.parent) {
      if (outer.name === 'text:list') depth++
      if (outer.name.endsWith('table-cell'))
        own.push(...lineage('table-cell', outer.attributes['table:style-name']))
      if (!outer.name.startsWith('draw:') || outer.name === 'draw:text-box') continue
      // Each level of a slide's outline has a style, though the shape names only the first.
      const shape = ofShape(outer).flatMap((style) => {
        const name = style.attributes['style:name'] ?? ''
        const deeper =
          depth > 1 && name.endsWith('outline1') ? name.slice(0, -1) + String(depth) : undefined
        return [...lineage('presentation', deeper), style]
      })
      return [...own, ...shape].concat(usual('paragraph'), usual('graphic'))
    }
    return own.concat(usual('paragraph'))
  }

  function font(cascade: Cascade): string {
    for (const style of cascade) {
      const { 'style:font-name': face, 'fo:font-family': family } =
        child(style, 'style:text-properties')?.attributes ?? {}
      const found = face ? (families.get(face) ?? face) : family
      if (found) return found.split(/[,;]/)[0]!.replace(/["']/g, '')
    }
    return 'Liberation Serif'
  }

  return { lineage, ofParagraph, ofShape, font }
}

/** Each value that the cascade gives to a property, nearest first. */
export function property(
  cascade: Cascade,
  group: 'text' | 'paragraph' | 'graphic',
  name: string,
): string[] {
  return cascade.flatMap(
    (style) => child(style, `style:${group}-properties`)?.attributes[name] ?? [],
  )
}
