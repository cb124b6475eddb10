import { matchRanges } from '../../text/range.ts'
import type { Edit } from '../../text/splice.ts'

/** `and/or` and `Q&A` stay as tight as they were. */
function spacingEdits(source: string, draft: string): Edit[] {
  return ['/', '&']
    .filter((sign) => source.includes(sign) && !new RegExp(`\\s${sign}|${sign}\\s`).test(source))
    .flatMap((sign) =>
      matchRanges(draft, new RegExp(` ${sign} ?|${sign} `, 'g')).map((at) => ({
        ...at,
        text: sign,
      })),
    )
}

/** Models put a space into `("`, `$(` and the middle of `$20-$30`. */
function tightPairEdits(source: string, draft: string): Edit[] {
  return matchRanges(draft, /(?<=[($-]) (?=["“($€£])/g).flatMap((space) => {
    const spaced = draft.slice(space.start - 1, space.end + 1)
    const isTight = source.includes(spaced.replace(' ', ''))
    return isTight && !source.includes(spaced) ? [{ ...space, text: '' }] : []
  })
}

/** A clause gets no stop that its source lacks, and keeps the one that it has. */
function stopEdits(source: string, draft: string): Edit[] {
  const wanted = /[.!?]*$/.exec(source.slice(-8))![0]
  const found = /[.!?,;:]*$/.exec(draft.slice(-8))![0]
  const isInsideQuote = /[.!?]["”’')]$/.test(source) || /[.!?]["”’')]$/.test(draft)
  if (wanted === found || isInsideQuote) return []
  return [{ start: draft.length - found.length, end: draft.length, text: wanted }]
}

/** Spaces and stops as the source has them. `shown` is the source as the model saw it. */
export function signEdits(source: string, shown: string, draft: string): Edit[] {
  return [
    ...spacingEdits(source, draft),
    ...tightPairEdits(source, draft),
    ...stopEdits(shown, draft),
  ]
}
