import type { TextUnit } from '../../formats/text-unit.ts'
import { claimsOn, contains, type Range, slice } from '../../text/range.ts'
import type { Translation } from '../translation.ts'
import { outerFirst, overlapping } from '../../text/sorted-ranges.ts'

/** The same text, in the source and in the translation. */
export interface Copy {
  readonly source: Range
  readonly target: Range
}

/**
 * Finds each verbatim part in the translation: where a link puts it, or else anywhere. One that is
 * missing is appended to the text. The copies are in the source's order, and never overlap.
 */
export function placeVerbatim(
  unit: TextUnit,
  translation: Translation,
): { text: string; copies: Copy[] } {
  let { text } = translation
  const take = claimsOn(text)
  const claim = (source: Range, start: number): Range | undefined => {
    const end = start + source.end - source.start
    if (start < 0 || text.slice(start, end) !== slice(unit.text, source)) return undefined
    return end <= translation.text.length && take({ start, end }) ? { start, end } : undefined
  }

  const sentenceOf = (source: Range): Translation['sentences'][number] | undefined =>
    overlapping(translation.sentences, source, (sentence) => sentence.source)[0]

  const byLink = (source: Range): Range | undefined => {
    const links = sentenceOf(source)?.links.filter((link) => contains(link.source, source)) ?? []
    for (const link of links.sort((a, b) => b.weight - a.weight)) {
      const target = claim(source, link.target.start + source.start - link.source.start)
      if (target) return target
    }
    return undefined
  }

  const bySearch = (source: Range): Range => {
    const wanted = slice(unit.text, source)
    for (const from of [sentenceOf(source)?.target.start ?? 0, 0]) {
      for (let at = text.indexOf(wanted, from); at >= 0; at = text.indexOf(wanted, at + 1)) {
        const target = claim(source, at)
        if (target) return target
      }
    }
    text += ` ${wanted}`
    return { start: text.length - wanted.length, end: text.length }
  }

  const parts = outermostParts(unit)
  const linked = parts.map(byLink)
  const copies = parts.map((source, index) => ({
    source,
    target: linked[index] ?? bySearch(source),
  }))
  return { text, copies }
}

function outermostParts({ marks }: TextUnit): Range[] {
  const parts: { start: number; end: number }[] = []
  for (const { kind, start, end } of marks.toSorted(outerFirst)) {
    if (kind !== 'verbatim' || start === end) continue
    const last = parts.at(-1)
    if (last && start < last.end) last.end = Math.max(last.end, end)
    else parts.push({ start, end })
  }
  return parts
}
