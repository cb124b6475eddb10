import { contains, matchRanges, overlaps, type Range, slice } from '../../text/range.ts'
import { best } from '../../text/sorted-ranges.ts'
import { placeTones } from '../../text/spelling.ts'
import type { Link } from '../translation.ts'

const LEAST_WEIGHT = 0.35
const fold = (text: string): string => placeTones(text).toLowerCase()

/** Where the draft already says the term, in any case and with either placing of tones. */
export function saidAt(draft: string, term: string, taken: readonly Range[]): Range | undefined {
  const [text, wanted] = [fold(draft), fold(term)]
  const isInWord = (at: number): boolean => /[\p{L}\p{N}]/u.test(text[at] ?? '')
  for (let start = text.indexOf(wanted); start >= 0; start = text.indexOf(wanted, start + 1)) {
    const place = { start, end: start + wanted.length }
    const isWhole = !isInWord(start - 1) && !isInWord(place.end)
    if (isWhole && !taken.some((other) => overlaps(other, place))) return place
  }
  return undefined
}

/**
 * The draft's own words for a term, which the glossary's will replace: the strongest run of words
 * linked to it, and any of the glossary's words that already stand beside that run.
 */
export function renderedAt(
  draft: string,
  english: Range,
  term: string,
  links: readonly Link[],
  taken: readonly Range[],
): Range | undefined {
  const termWords = new Set(fold(term).split(' '))
  const runs: (Range & { weight: number })[] = []
  for (const word of matchRanges(draft, /[\p{L}\p{N}]+/gu)) {
    const own = links.filter(
      ({ source, target }) => contains(target, word) && overlaps(source, english),
    )
    const weight = own.reduce((sum, link) => sum + link.weight, 0)
    const belongs = weight >= LEAST_WEIGHT || termWords.has(fold(slice(draft, word)))
    if (!belongs || taken.some((other) => overlaps(other, word))) continue
    const last = runs.at(-1)
    if (last && /^[ -]$/.test(draft.slice(last.end, word.start))) {
      runs[runs.length - 1] = { start: last.start, end: word.end, weight: last.weight + weight }
    } else runs.push({ ...word, weight })
  }
  return best(
    runs.filter(({ weight }) => weight >= LEAST_WEIGHT),
    ({ weight }) => weight,
  )
}
