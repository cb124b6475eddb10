import { matchRanges, type Range, trimmed } from './range.ts'
import { overlapping } from './sorted-ranges.ts'

/** Places to cut, from the least harmful to the most. What a pattern matches stays untranslated. */
const CUTS = [
  /;\s+/g,
  // Around a quotation, but not inside a contract's `(the "Buyer")`
  /[:,]?(?<!\s|\([a-z]{1,20})\s+(?=["“])|(?<=["”])[,.]?\s+(?:[-–—]+\s+)?/g,
  /:\s+|(?<!\s)\s+(?:[-–—]+\s+|(?=\())|—|(?<=\)),?\s+/g,
  /,\s+(?=(?:and|but|or|so|yet|which|who|where|while|because|although|though|unless|whereas)\b)/g,
  /,\s+/g,
]
const LAST_RESORTS = [
  /(?<!\s)\s+(?=(?:and|but|or|that|which|who|when|whenever|while|because|if|until|after|before)\b)/g,
  /\s+/g,
  /(?<=[^\p{L}\p{N}])(?=\p{L})/gu,
]

function cutAt(text: string, gaps: readonly Range[]): Range[] {
  const starts = [0, ...gaps.map(({ end }) => end)]
  const parts = starts.map((start, i) => ({ start, end: gaps[i]?.start ?? text.length }))
  return parts.map((part) => trimmed(text, part)).filter(({ start, end }) => end > start)
}

/**
 * Cuts a sentence at every semicolon or quotation, or else in two at the best boundary near its
 * middle. With `anywhere`, it cuts inside a clause if it must. Returns one part if it cannot cut.
 */
export function splitClauses(text: string, unbroken: readonly Range[], anywhere: boolean): Range[] {
  const offCentre = ({ start }: Range): number => Math.abs(start / text.length - 0.5)
  const levels = (anywhere ? [...CUTS, ...LAST_RESORTS] : CUTS).map((pattern) =>
    matchRanges(text, pattern).filter(
      (gap) =>
        gap.start > 0 &&
        gap.end < text.length &&
        overlapping(unbroken, gap, (span) => span).length === 0,
    ),
  )
  const everywhere = levels.slice(0, 2).find((gaps) => gaps.length > 0)
  if (everywhere) return cutAt(text, everywhere)
  const nearest = levels.flatMap((gaps) =>
    gaps.sort((a, b) => offCentre(a) - offCentre(b)).slice(0, 1),
  )
  const gap =
    nearest.find((gap) => offCentre(gap) < 0.35) ??
    nearest.sort((a, b) => offCentre(a) - offCentre(b))[0]
  return cutAt(text, gap ? [gap] : [])
}
