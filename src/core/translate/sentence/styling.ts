import { capitalise, isAllCapitals, isCapitalised } from '../../text/capitals.ts'
import { typesetLike } from '../../text/punctuation.ts'
import { contains, overlaps, slice } from '../../text/range.ts'
import { best } from '../../text/sorted-ranges.ts'
import { placeTones } from '../../text/spelling.ts'
import { WORD } from '../../text/words.ts'
import type { Link } from '../translation.ts'
import type { Masked } from './masking.ts'
import type { Slot } from './slots.ts'

const NUMBERED_HEADING = /^\d+(?:\.\d+)+\.? (?![BMT]r?illion)\p{Lu}\p{Ll}/u

/** A slot's value. A translated term or number takes the capitals that its place calls for. */
export function inContext(slot: Slot, source: string, opens: boolean): string {
  if ((slot.kind !== 'term' && !slot.digits) || slot.value === slice(source, slot))
    return slot.value
  if (isAllCapitals(source)) return slot.value.toUpperCase()
  return opens && isCapitalised(source) && !/^\p{Ll}+\p{Lu}/u.test(slot.value)
    ? capitalise(slot.value)
    : slot.value
}

function matchFirstLetter(source: string, text: string): string {
  if (isCapitalised(source)) return capitalise(text)
  if (NUMBERED_HEADING.test(source)) return text.replace(/(?<=^[\d.,]+ )\p{Ll}/u, capitalise)
  const [, first = '', second = ''] = /^(\p{Lu}\p{Ll}*) ?(\p{L}?)/u.exec(text) ?? []
  const isName =
    source.includes(first) ||
    isCapitalised(second) ||
    /\p{Lu}/u.test(source.split(' ', 3).join(' ').replace(/\bI\b/g, ''))
  return /^\p{Ll}/u.test(source) && !isName ? text[0]!.toLowerCase() + text.slice(1) : text
}

/**
 * Gives a draft its source's capitals and typography, and today's tone marks. Every character
 * stays where it was, so links and places still hold. `links` point into the source itself.
 */
export function style({ source, capitals }: Masked, draft: string, links: readonly Link[]): string {
  const text = matchFirstLetter(source.text, typesetLike(source.text, placeTones(draft)))
  if (capitals.length === 0) return text.length === draft.length ? text : draft
  const styled = text.replace(WORD, (word, start: number) => {
    const range = { start, end: start + word.length }
    const origin = best(
      links.filter(({ target }) => contains(target, range)),
      ({ weight }) => weight,
    )
    const isLoud =
      capitals === 'all' || capitals.some((loud) => origin && overlaps(loud, origin.source))
    return isLoud && word.toUpperCase().length === word.length ? word.toUpperCase() : word
  })
  return styled.length === draft.length ? styled : draft
}
