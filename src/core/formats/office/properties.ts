import { children } from '../xml-tree.ts'
import { escapeAttribute, type XmlElement } from '../xml.ts'
import { type Part, sourceOf } from './part.ts'

/** Attributes as they are written in a tag. Those with no value are left out. */
export function attributeList(attributes: Readonly<Record<string, string | undefined>>): string {
  return Object.entries(attributes)
    .map(([name, value]) => (value === undefined ? '' : ` ${name}="${escapeAttribute(value)}"`))
    .join('')
}

/**
 * An element's children with some replaced, added or, by an empty string, removed. Office rejects
 * properties that are out of the schema's `order`.
 */
export function withChildren(
  part: Part,
  element: XmlElement | undefined,
  order: readonly string[],
  changes: Readonly<Record<string, string>>,
): string {
  const rank = (name: string): number => order.indexOf(name) + 1 || order.length + 1
  const present = children(element)
  return present
    .map((child): [string, string] => [child.name, changes[child.name] ?? sourceOf(part, child)])
    .concat(
      Object.entries(changes).filter(([name]) => !present.some((child) => child.name === name)),
    )
    .sort(([a], [b]) => rank(a) - rank(b))
    .map(([, markup]) => markup)
    .join('')
}

/** A list of element names that share a prefix. */
export function names(prefix: string, list: string): string[] {
  return list
    .trim()
    .split(/\s+/)
    .map((name) => `${prefix}:${name}`)
}

/** The same for elements that mean the same, however they are spaced and ordered. */
export function fingerprint(elements: readonly XmlElement[]): string {
  return elements
    .map((element) => {
      const attributes = Object.entries(element.attributes).sort().join()
      return `${element.name}(${attributes}${fingerprint(children(element))})`
    })
    .sort()
    .join('')
}

/** The value that `create` gave for this key the first time. */
export function remember<K, V>(known: Map<K, V>, key: K, create: () => V): V {
  if (!known.has(key)) known.set(key, create())
  return known.get(key)!
}
