import { CODE_BEFORE_NUMBER } from '../../text/amounts.ts'
import { emphasisedRanges, isAllCapitals } from '../../text/capitals.ts'
import { hourRanges } from '../../text/clock.ts'
import { likelyNames, unaccentedNames } from '../../text/names.ts'
import { spelledDecimals, spelledNumbers } from '../../text/number-words.ts'
import { findNumbers, withVietnameseSeparators } from '../../text/numbers.ts'
import { EMOJI, merged } from '../../text/protected-spans.ts'
import { plainEdits } from '../../text/punctuation.ts'
import { claimsOn, matchRanges, type Range, shift, slice } from '../../text/range.ts'
import { outerFirst, overlapping } from '../../text/sorted-ranges.ts'
import { spelledTimes } from '../../text/spelled-times.ts'
import { splice } from '../../text/splice.ts'
import type { TermMatch } from '../glossary/glossary.ts'
import type { TranslateOptions } from '../translation.ts'
import type { Vocabulary } from './decoder.ts'
import { stockTerms } from './stock-terms.ts'
import { INLINE_TAG } from './tags.ts'

/**
 * Part of a sentence that code writes, not the model:
 * - a `span` (URL, placeholder, foreign script) always goes to the model as a stand-in;
 * - a `number`, or a `name` (one with accents or with little around it, an acronym or a sign), goes
 *   as it is until the model gets it wrong;
 * - a `term`, from the glossary or `stock-terms.ts`, goes in English, and the model's words for it are replaced;
 * - an `aside` (emoji, ™, a tag) does not go at all, and returns beside the word that it followed.
 */
export interface Slot extends Range {
  readonly kind: 'span' | 'number' | 'name' | 'term' | 'aside'
  /** What the translation gets. */
  readonly value: string
  /** For a number in words, which the model sees as digits. */
  readonly digits?: string
}

const ONLY_EMOJI = new RegExp(`^(?:${EMOJI.source})+$`, 'u')
const ACCENTED_NAME =
  /(?<![\p{L}\p{M}])(?=[A-Za-z]*[\p{M}\xc0-\u024f\u1e00-\u1eff])\p{Lu}[\p{L}\p{M}]*/gu
const ACRONYM = /(?<![\p{L}\p{N}])(?!USA|CEO|FAQ|ASAP)[A-Z]{3,}(?![\p{L}\p{N}])/gu
const SIGN = /[*=+|<>#~^\\]/g
/** A word in any script, or one sign, that is not all ASCII. */
const NOT_ASCII =
  /(?<![\p{L}\p{M}])[A-Za-z]*(?:(?![A-Za-z])[\p{L}\p{M}])[\p{L}\p{M}]*|[^\p{L}\p{M}\s!-~]/gu

function unknownToModel(text: string, vocabulary: Vocabulary): Range[] {
  return matchRanges(text, NOT_ASCII).filter((range) => {
    const word = slice(text, range)
    const plain = splice(word, plainEdits(word)).replaceAll(' ', '')
    return Array.from(plain).some((character) => !vocabulary.hasCharacter(character))
  })
}

/** The text with each range filled, so that patterns skip it and offsets still hold. */
export function blanked(text: string, ranges: readonly Range[], filler = ' '): string {
  return splice(
    text,
    ranges.map(({ start, end }) => ({ start, end, text: filler.repeat(end - start) })),
  )
}

/** In order and apart. `spans` are the sentence's protected spans. */
export function findSlots(
  {
    text,
    spans,
    terms = [],
  }: { text: string; spans: readonly Range[]; terms?: readonly TermMatch[] },
  vocabulary: Vocabulary,
  { separators }: TranslateOptions,
): Slot[] {
  const slots: Slot[] = []
  const claim = claimsOn(text)
  const add = (range: Range, kind: Slot['kind'], value: string, digits?: string): void => {
    if (claim(range)) slots.push({ start: range.start, end: range.end, kind, value, digits })
  }
  for (const term of terms) add(term, 'term', term.value)
  const unknown = unknownToModel(text, vocabulary)
  for (const span of merged([...spans, ...unknown])) {
    const value = slice(text, span)
    const clings = /\p{L}/u.test(text[span.start - 1] ?? '') && /^[\p{So}\p{No}†‡]+$/u.test(value)
    const isWord =
      overlapping(unknown, span, (word) => word).length > 0 && /^[\p{L}\p{M}]+$/u.test(value)
    // A field's result, as in `Table 3`, reads better as the number that it is.
    const kind = /^\d+(?:\.\d+)*$/.test(value) ? 'number' : 'span'
    add(
      span,
      clings || ONLY_EMOJI.test(value) || INLINE_TAG.test(value) ? 'aside' : kind,
      isWord ? value.normalize('NFC') : value,
    )
  }
  for (const name of unaccentedNames(text)) add(name, 'span', slice(text, name))
  for (const hours of hourRanges(text)) add(hours, 'span', hours.text)
  for (const term of stockTerms(text)) add(term, 'term', term.value)
  const separated = (quantity: string): string =>
    separators === 'english' ? quantity : withVietnameseSeparators(quantity)
  for (const number of [spelledTimes, spelledDecimals, spelledNumbers].flatMap((find) =>
    find(text),
  )) {
    const digits = separated(number.digits)
    add(number, 'number', number.vietnamese ?? digits, digits)
  }
  // Spans are blanked, so that a number which touches one is still found whole.
  for (const number of findNumbers(blanked(text, slots))) {
    const typed = slice(text, number)
    add(number, 'number', number.kind === 'quantity' ? separated(typed) : typed)
  }
  for (const name of [ACCENTED_NAME, SIGN].flatMap((pattern) => matchRanges(text, pattern)))
    add(name, 'name', slice(text, name).normalize('NFC'))
  const words = blanked(text, slots)
  for (const name of likelyNames(text)) add(name, 'name', slice(text, name))
  const loud = isAllCapitals(words) ? [{ start: 0, end: text.length }] : emphasisedRanges(words)
  for (const acronym of matchRanges(words, ACRONYM)) {
    const isInAmount = CODE_BEFORE_NUMBER.test(text.slice(acronym.start, acronym.end + 2))
    if (!isInAmount && overlapping(loud, acronym, (range) => range).length === 0)
      add(acronym, 'name', slice(text, acronym))
  }
  return slots.sort(outerFirst)
}

/** The ranges that lie in `part`, as offsets into it. */
export function within<T extends Range>(ranges: readonly T[], part: Range): T[] {
  return overlapping(ranges, part, (range) => range).map((range) => ({
    ...range,
    ...shift(range, -part.start),
  }))
}
