import { findNumbers, withVietnameseSeparators } from '../../text/numbers.ts'
import { EMOJI, merged } from '../../text/protected-spans.ts'
import { plainEdits } from '../../text/punctuation.ts'
import { matchRanges, overlaps, type Range, shift, slice } from '../../text/range.ts'
import { outerFirst } from '../../text/sorted-ranges.ts'
import { splice } from '../../text/splice.ts'
import type { TranslateOptions } from '../translation.ts'
import type { Vocabulary } from './decoder.ts'

/**
 * Part of a sentence that code writes, not the model:
 * - a `span` (URL, placeholder, foreign script) always goes to the model as a stand-in;
 * - a `number`, or a `name` with accents, goes as it is until the model gets it wrong;
 * - an `aside` (emoji, ™) does not go at all, and returns beside the word that it followed.
 */
export interface Slot extends Range {
  readonly kind: 'span' | 'number' | 'name' | 'aside'
  /** What the translation gets. */
  readonly value: string
}

const ONLY_EMOJI = new RegExp(`^(?:${EMOJI.source})+$`, 'u')
const ACCENTED_NAME =
  /(?<![\p{L}\p{M}])(?=[A-Za-z]*[\p{M}\xc0-\u024f\u1e00-\u1eff])\p{Lu}[\p{L}\p{M}]*/gu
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

/** In order and apart. `spans` are the sentence's protected spans. */
export function findSlots(
  text: string,
  spans: readonly Range[],
  vocabulary: Vocabulary,
  { separators }: TranslateOptions,
): Slot[] {
  const slots: Slot[] = []
  const add = (range: Range, kind: Slot['kind'], value: string): void => {
    if (!slots.some((slot) => overlaps(slot, range)))
      slots.push({ start: range.start, end: range.end, kind, value })
  }
  const unknown = unknownToModel(text, vocabulary)
  for (const span of merged([...spans, ...unknown])) {
    const value = slice(text, span)
    const clings = /\p{L}$/u.test(text.slice(0, span.start)) && /^[\p{So}\p{No}†‡]+$/u.test(value)
    const isWord =
      unknown.some((word) => word.start === span.start) && /^[\p{L}\p{M}]+$/u.test(value)
    add(
      span,
      clings || ONLY_EMOJI.test(value) ? 'aside' : 'span',
      isWord ? value.normalize('NFC') : value,
    )
  }
  // Spans are blanked, so that a number which touches one is still found whole.
  const blanked = splice(
    text,
    slots.map((slot) => ({ ...slot, text: ' '.repeat(slot.end - slot.start) })),
  )
  for (const number of findNumbers(blanked)) {
    const typed = slice(text, number)
    const converts = number.kind === 'quantity' && separators !== 'english'
    add(number, 'number', converts ? withVietnameseSeparators(typed) : typed)
  }
  for (const name of matchRanges(text, ACCENTED_NAME))
    add(name, 'name', slice(text, name).normalize('NFC'))
  return slots.sort(outerFirst)
}

/** The ranges that lie in `part`, as offsets into it. */
export function within<T extends Range>(ranges: readonly T[], part: Range): T[] {
  return ranges
    .filter((range) => overlaps(range, part))
    .map((range) => ({ ...range, ...shift(range, -part.start) }))
}
