import type { Edit } from '../text/splice.ts'
import { escapeAttribute, resolve, type XmlElement, type XmlNode } from './xml.ts'

/** The child elements, or those with the given name. */
export function children(element: XmlElement | undefined, name?: string): XmlElement[] {
  return (element?.children ?? []).filter(
    (node): node is XmlElement => node.name !== undefined && (!name || node.name === name),
  )
}

/** The first element down a path of names. */
export function child(element: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  for (const name of path) {
    element = element?.children.find((node): node is XmlElement => node.name === name)
  }
  return element
}

/** The elements inside, or those with one of the given names, in document order. */
export function descendants(element: XmlElement | undefined, ...names: string[]): XmlElement[] {
  const found: XmlElement[] = []
  const visit = (node: XmlNode): void => {
    if (node.name === undefined) return
    if (names.length === 0 || names.includes(node.name)) found.push(node)
    node.children.forEach(visit)
  }
  element?.children.forEach(visit)
  return found
}

export function ancestor(element: XmlElement, ...names: string[]): XmlElement | undefined {
  let outer = element.parent
  while (outer && !names.includes(outer.name)) outer = outer.parent
  return outer
}

export function textOf(node: XmlNode | undefined): string {
  if (!node) return ''
  return node.name === undefined ? node.text : node.children.map(textOf).join('')
}

/** Replaces an attribute's value, or adds the attribute. `name` is the name as it is read. */
export function setAttribute(
  source: string,
  element: XmlElement,
  name: string,
  value: string,
): Edit {
  const tag = source.slice(element.start, element.contentStart)
  const text = escapeAttribute(value)
  for (const match of tag.matchAll(/\s([^\s=]+)\s*=\s*("[^"]*"|'[^']*')/g)) {
    const [whole, written = '', quoted = ''] = match
    if ((written.includes(':') ? resolve(written, element.scope) : written) !== name) continue
    const end = element.start + match.index + whole.length - 1
    return { start: end - quoted.length + 2, end, text }
  }
  const at = element.contentStart - (tag.endsWith('/>') ? 2 : 1)
  return { start: at, end: at, text: ` ${writtenName(element, name)}="${text}"` }
}

/** How a name with a known prefix must be written in or on this element. */
export function writtenName(element: XmlElement, name: string): string {
  const [known = '', local] = name.split(':')
  if (local === undefined || element.scope[known] === known) return name
  const prefixes = Object.keys(element.scope).filter((prefix) => element.scope[prefix] === known)
  // An attribute cannot use the default namespace, so a real prefix comes first.
  const prefix = prefixes.find(Boolean) ?? prefixes[0] ?? known
  return prefix ? `${prefix}:${local}` : local
}
