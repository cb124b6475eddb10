import { child } from '../../../xml-tree.ts'
import type { XmlElement } from '../../../xml.ts'
import type { Theme } from './theme.ts'

/** Where the shapes of a part take their looks from. */
export interface ShapeContext {
  readonly theme: Theme
  /** Whether text shrinks to stay inside its shape. */
  readonly fits?: boolean
  /** The placeholders that a shape stands in for, nearest first. */
  readonly templates?: (shape: XmlElement) => XmlElement[]
  /** The master's or the presentation's list styles that apply after those. */
  readonly defaults?: (shape: XmlElement) => (XmlElement | undefined)[]
}

/** Elements of one kind, nearest first. The first that has a value gives it. */
export type Cascade = readonly (XmlElement | undefined)[]

export function inherited(cascade: Cascade, attribute: string): string | undefined {
  return cascade.find((element) => element?.attributes[attribute] !== undefined)?.attributes[
    attribute
  ]
}

export function inside(cascade: Cascade, ...path: string[]): Cascade {
  return cascade.map((element) => child(element, ...path))
}

/** A text body, then those of its placeholders. */
export function bodyCascade(body: XmlElement, context: ShapeContext): Cascade {
  return [body, ...inside(context.templates?.(body.parent!) ?? [], 'p:txBody')]
}

export function paragraphCascade(paragraph: XmlElement, context: ShapeContext): Cascade {
  const body = paragraph.parent!
  const own = child(paragraph, 'a:pPr')
  const lists = [
    ...inside(bodyCascade(body, context), 'a:lstStyle'),
    ...(context.defaults?.(body.parent!) ?? []),
  ]
  return [own, ...inside(lists, `a:lvl${Number(own?.attributes.lvl ?? 0) + 1}pPr`)]
}

export function runCascade(properties: XmlElement | undefined, paragraph: Cascade): Cascade {
  return [properties, ...inside(paragraph, 'a:defRPr')]
}

export function fontOf(run: Cascade, theme: Theme): string {
  const font = inherited(inside(run, 'a:latin'), 'typeface') || '+mn-lt'
  if (!font.startsWith('+')) return font
  return font.startsWith('+mj') ? theme.major : theme.minor
}

/** Written as `62500`, or in Strict files as `62.5%`. */
export function share(value: string | undefined): number | undefined {
  if (value === undefined) return undefined
  return parseFloat(value) / (value.endsWith('%') ? 100 : 100_000)
}
