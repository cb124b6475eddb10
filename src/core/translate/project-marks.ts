import type { Mark, TextUnit } from '../formats/text-unit.ts'
import { contains, shift, slice } from '../text/range.ts'
import { alignTokens } from './marks/aligned-tokens.ts'
import { placeAnchors } from './marks/place-anchors.ts'
import { placeLinks } from './marks/place-links.ts'
import { placeStyles } from './marks/place-styles.ts'
import { placeVerbatim } from './marks/place-verbatim.ts'
import { overlapping } from '../text/sorted-ranges.ts'
import type { Translation } from './translation.ts'

/**
 * Puts a unit's marks on the matching words of its translation, keeping the promises of `MarkKind`
 * whatever the alignment. A link or verbatim part for which the translation has no words is added
 * at the end, in English. Marks keep their order, and the pieces of a style are adjacent.
 */
export function projectMarks(unit: TextUnit, translation: Translation): TextUnit {
  if (translation.text === unit.text) return unit
  if (unit.marks.length === 0) return { ...unit, text: translation.text }

  const spans = unit.marks.filter((mark) => mark.start < mark.end)
  const points = unit.marks.filter((mark) => mark.start === mark.end && mark.kind !== 'style')
  const { copies, text: whole } = placeVerbatim(unit, translation)
  const blocks = alignTokens(unit, { ...translation, text: whole }, copies)

  const copied: Mark[] = []
  const links: Mark[] = []
  for (const mark of spans) {
    const [copy] = overlapping(copies, mark, ({ source }) => source)
    // A link around a verbatim part is placed with the other links, so that none takes its place.
    const isInside =
      copy && contains(copy.source, mark) && (mark.kind !== 'link' || !contains(mark, copy.source))
    if (isInside && mark.kind !== 'style') {
      copied.push({ ...mark, ...shift(mark, copy.target.start - copy.source.start) })
    } else if (mark.kind === 'link') links.push(mark)
  }

  const { placed, owners, homeless } = placeLinks(links, blocks)
  const styles = spans.filter((mark) => mark.kind === 'style')
  const marks = [...copied, ...placed, ...placeStyles(styles, links, blocks, owners)]

  let text = whole
  for (const link of homeless) {
    const start = text.length + 1
    text += ` ${slice(unit.text, link).replace(/\s+/g, ' ')}`
    marks.push({ ...link, start, end: text.length })
  }
  marks.push(...placeAnchors(points, unit, { text, marks }, blocks, copies))

  const order = new Map(unit.marks.map((mark, index) => [mark.id, index]))
  return { ...unit, text, marks: marks.sort((a, b) => order.get(a.id)! - order.get(b.id)!) }
}
