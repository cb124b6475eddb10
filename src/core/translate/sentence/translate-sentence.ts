import { isVietnamese } from '../../text/language.ts'
import { isAmbiguousDate } from '../../text/numbers.ts'
import { matchRanges, overlaps, type Range, slice } from '../../text/range.ts'
import { splice } from '../../text/splice.ts'
import type { TranslateOptions } from '../translation.ts'
import type { Decoder } from './decoder.ts'
import { assemble, type Result, slotResults } from './result.ts'
import { findSlots, type Slot } from './slots.ts'
import { translateClause } from './translate-clause.ts'

/** All that a sentence's translation depends on, besides the model and the options. */
export interface SourceSentence {
  readonly text: string
  readonly spans: readonly Range[]
  readonly prefix: string
  readonly align: boolean
}

/** Word for word, in NFC, so that marks stay where they are. */
function passThrough({ text, spans }: SourceSentence): Result {
  const words = matchRanges(text, /[\p{L}\p{M}\p{N}]+|\S/gu).filter(
    (word) => !spans.some((span) => overlaps(span, word)),
  )
  const slots: Slot[] = [
    ...spans.map((span) => ({ ...span, kind: 'span' as const, value: slice(text, span) })),
    ...words.map((word) => ({
      ...word,
      kind: 'name' as const,
      value: slice(text, word).normalize('NFC'),
    })),
  ]
  return assemble(text, slotResults({ text, slots }))
}

export async function translateSentence(
  sentence: SourceSentence,
  decoder: Decoder,
  options: TranslateOptions,
): Promise<Result> {
  const { text, spans, prefix, align } = sentence
  if (
    isVietnamese(
      splice(
        text,
        spans.map((span) => ({ ...span, text: ' ' })),
      ),
    )
  )
    return passThrough(sentence)
  const slots = findSlots(text, spans, decoder, options)
  const { alternatives = 0 } = options
  const result = await translateClause({ text, slots }, decoder, { prefix, align, alternatives })
  const readsTwoWays = slots.some(({ kind, value }) => kind === 'number' && isAmbiguousDate(value))
  const flags = readsTwoWays ? [...result.flags, 'ambiguous-date' as const] : result.flags
  return { ...result, flags, links: align ? result.links : [] }
}
