import { splice } from '../../../text/splice.ts'
import { child, writtenName } from '../../xml-tree.ts'
import type { XmlElement } from '../../xml.ts'
import { attributeList, remember } from '../properties.ts'
import { namespaces } from './namespaces.ts'

export type TextProperties = Readonly<Record<string, string | undefined>>

/** Text has no properties of its own here, so each change of language, font or size is a style. */
export interface DerivedStyles {
  /** The name of a style like `base`, but for some properties. */
  name(base: XmlElement | undefined, changes: TextProperties): string
  /** Declares the styles that were asked for. */
  addTo(xml: string): string
}

export function derivedStyles(root: XmlElement, stem: string): DerivedStyles {
  const holder = child(root, 'office:automatic-styles')
  const taken = new Set(
    holder?.children.map((style) => style.name && style.attributes['style:name']),
  )
  const styles = new Map<string, { name: string; markup: string }>()
  const written = (name: string): string => writtenName(root, name)
  const list = (attributes: TextProperties): string =>
    attributeList(
      Object.fromEntries(Object.entries(attributes).map(([name, value]) => [written(name), value])),
    )
  const undeclared = ['style', 'fo'].filter((prefix) => !Object.values(root.scope).includes(prefix))
  const declarations = attributeList(
    Object.fromEntries(undeclared.map((prefix) => [`xmlns:${prefix}`, namespaces[prefix]])),
  )

  function create(
    base: XmlElement | undefined,
    changes: TextProperties,
  ): { name: string; markup: string } {
    let name = stem + String(styles.size + 1)
    while (taken.has(name)) name += '_'
    // An automatic style cannot be a parent, and spreadsheets ignore a span inside another.
    const isAutomatic = base?.parent === holder
    const parent = base?.attributes[isAutomatic ? 'style:parent-style-name' : 'style:name']
    const copied = isAutomatic ? child(base, 'style:text-properties')?.attributes : {}
    const identity = list({
      'style:name': name,
      'style:family': 'text',
      'style:parent-style-name': parent,
    })
    const properties = `<${written('style:text-properties')}${list({ ...copied, ...changes })}/>`
    return {
      name,
      markup: `<${written('style:style')}${declarations}${identity}>${properties}</${written('style:style')}>`,
    }
  }

  return {
    name(base, changes) {
      const key = JSON.stringify([base?.attributes['style:name'], changes])
      return remember(styles, key, () => create(base, changes)).name
    },
    addTo(xml) {
      const markup = [...styles.values()].map((style) => style.markup).join('')
      if (!markup) return xml
      // Earlier text may have changed in length, so the place is found again.
      const tag = written('office:automatic-styles')
      const next = holder ? tag : `${written('office:body')}|${written('office:master-styles')}`
      const { 0: found, index: start } = new RegExp(`<(?:${next})(?:\\s[^>]*|/)?>`).exec(xml)!
      const isOpen = holder && !found.endsWith('/>')
      const text = isOpen ? found + markup : `<${tag}>${markup}</${tag}>${holder ? '' : found}`
      return splice(xml, [{ start, end: start + found.length, text }])
    },
  }
}
