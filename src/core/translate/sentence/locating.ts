import { keepsAmount } from '../../text/amount-check.ts'
import { findNumbers, NUMBER_WORD } from '../../text/numbers.ts'
import { matchRanges, overlaps, type Range, shift, slice } from '../../text/range.ts'
import { isSyllable, placeTones } from '../../text/spelling.ts'
import { linkableRanges } from '../../text/words.ts'
import type { Draft } from './decoder.ts'
import type { Masked, MaskedSlot } from './masking.ts'
import { renderedAt, saidAt } from './term-places.ts'

/** Where a draft put each slot. */
export interface Placement {
  /** By slot. */
  readonly places: readonly (Range | undefined)[]
  /** The slots that are missing, doubled, or without their sign, scale or currency. */
  readonly failed: ReadonlySet<number>
  /** Numbers, names and stand-ins that the source does not account for. */
  readonly strays: readonly Range[]
}

/** Models move a number's separators about. Code writes them in any case. */
function keyOf(text: string): string {
  return /\d/.test(text) ? text.replace(/[.,]/g, '').toUpperCase() : placeTones(text).toUpperCase()
}

function candidates(
  draft: string,
  slots: readonly MaskedSlot[],
  keys: ReadonlySet<string>,
): Range[] {
  const numbers = findNumbers(draft).flatMap((number): Range[] => {
    const text = slice(draft, number)
    if (keys.has(keyOf(text))) return [number]
    // `28 January` may have become `28/1`.
    const parts = matchRanges(text, /[A-Za-z]*\d+(?:[.,]\d+)*/g)
    const isKnown = parts.some((part) => keys.has(keyOf(slice(text, part))))
    return isKnown ? parts.map((part) => shift(part, number.start)) : [number]
  })
  if (!slots.some(({ kind, isHidden }) => kind === 'name' && !isHidden)) return numbers
  const words = linkableRanges(draft).filter(
    (word) => !numbers.some((number) => overlaps(number, word)),
  )
  return [...numbers, ...words]
}

export function locate({ slots, model }: Masked, answer: Draft): Placement {
  const draft = answer.text
  const keys = slots.map(({ shown }) => keyOf(shown))
  const free = candidates(draft, slots, new Set(keys)).map((range) => {
    const text = slice(draft, range)
    return { start: range.start, end: range.end, text, key: keyOf(text) }
  })
  const take = (matches: (found: (typeof free)[number]) => boolean): Range | undefined => {
    const index = free.findIndex(matches)
    return index < 0 ? undefined : free.splice(index, 1)[0]
  }
  // Exact copies first, so that `1.5` does not take the place of `15`.
  const places = slots
    .map(({ shown, value }) => take(({ text }) => text === shown || text === value))
    .map((place, i) => place ?? take(({ key }) => key === keys[i]))

  for (const [i, slot] of slots.entries()) {
    if (slot.kind !== 'term' || slot.isHidden) continue
    const taken = places.filter(
      (place, other): place is Range => other !== i && place !== undefined,
    )
    places[i] =
      saidAt(draft, slot.value, taken) ??
      places[i] ??
      renderedAt(draft, model.forward(slot), slot.value, answer.links(), taken)
  }

  const maySpellOut = NUMBER_WORD.test(model.text)
  const isStandIn = (key: string): boolean =>
    slots.some((slot, i) => slot.isHidden && keys[i] === key)
  const isInvented = (text: string, key: string): boolean =>
    /\d/.test(text)
      ? isStandIn(key) || /[a-z]/i.test(text) || (!maySpellOut && text !== '1')
      : /^[A-Z][a-z]/.test(text) &&
        slots.some(({ kind, shown }) => kind === 'name' && shown === text) &&
        draft.split(text).length > model.text.split(text).length &&
        !isSyllable(text)
  const strays = free.filter(
    ({ text, key, ...range }) =>
      isInvented(text, key) && !places.some((place) => place && overlaps(place, range)),
  )
  const failed = slots.flatMap((slot, i) => {
    const isWhole =
      places[i] &&
      !strays.some(({ key }) => key === keys[i]) &&
      (!slot.amount || keepsAmount(slot.amount, draft, places[i]))
    return isWhole || slot.kind === 'aside' ? [] : [i]
  })
  return { places, failed: new Set(failed), strays }
}
