import { matchRanges } from '../../../../text/range.ts'
import { child, children } from '../../../xml-tree.ts'
import type { XmlElement } from '../../../xml.ts'
import { readLabel } from '../../label.ts'
import type { Part } from '../../part.ts'
import { valueOf } from './styles.ts'

export interface Numbering {
  /** The list level of a paragraph, from its own properties and then its styles'. */
  levelOf(cascade: readonly (XmlElement | undefined)[]): XmlElement | undefined
}

/** A level's label, such as `Chapter %1`, becomes a unit when a paragraph first uses it. */
export function readNumbering(part: Part | undefined): Numbering {
  const index = (name: string, id: string): Map<string | undefined, XmlElement> =>
    new Map(children(part?.root, name).map((element) => [element.attributes[id], element]))
  const lists = index('w:num', 'w:numId')
  const definitions = index('w:abstractNum', 'w:abstractNumId')
  const used = new Set<XmlElement>()

  function translateLabel(level: XmlElement): void {
    const label = child(level, 'w:lvlText')
    const text = valueOf(label) ?? ''
    if (!part || !label || used.has(level) || !/\p{L}{3}/u.test(text)) return
    used.add(level)
    const rewrite = readLabel(part, text, { verbatim: matchRanges(text, /%\d(\.%\d)*/g) })
    part.patchAttribute(label, 'w:val', (job) => (job.bilingual ? undefined : rewrite(job)))
  }

  return {
    levelOf(cascade) {
      const setting = (name: string): string | undefined =>
        cascade.map((properties) => valueOf(properties, 'w:numPr', name)).find(Boolean)
      const list = lists.get(setting('w:numId'))
      if (!list) return undefined
      const level = children(list, 'w:lvlOverride')
        .concat(definitions.get(valueOf(list, 'w:abstractNumId')) ?? [])
        .flatMap((holder) => children(holder, 'w:lvl'))
        .find(({ attributes }) => attributes['w:ilvl'] === (setting('w:ilvl') ?? '0'))
      if (level) translateLabel(level)
      return level ?? list
    },
  }
}
