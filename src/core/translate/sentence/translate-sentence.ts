import { isVietnamese } from '../../text/language.ts'
import { isAmbiguousDate } from '../../text/numbers.ts'
import { matchRanges, type Range, slice } from '../../text/range.ts'
import { overlapping } from '../../text/sorted-ranges.ts'
import { wordsOf } from '../../text/words.ts'
import type { TermMatch } from '../glossary/glossary.ts'
import type { Flag, TranslateOptions } from '../translation.ts'
import type { Decoder } from './decoder.ts'
import { linkGiven } from './remembered.ts'
import { assemble, plainResult, type Result, slotResults } from './result.ts'
import { blanked, findSlots, type Slot } from './slots.ts'
import { translateClause } from './translate-clause.ts'

/** All that a sentence's translation depends on, besides the model and the options. */
export interface SourceSentence {
  readonly text: string
  readonly spans: readonly Range[]
  readonly align: boolean
  readonly prefix?: string
  readonly terms?: readonly TermMatch[]
  readonly remembered?: string
}

/** Below this, translations score far worse than the rest: see docs/aids.md. */
const LEAST_CONFIDENCE = 0.54
/** A word or two can be said in many right ways, so the model's doubt says little. */
const FEWEST_WORDS_JUDGED = 4

/** Word for word, in NFC, so that marks stay where they are. */
function passThrough({ text, spans }: SourceSentence): Result {
  const words = matchRanges(text, /[\p{L}\p{M}\p{N}]+|\S/gu).filter(
    (word) => overlapping(spans, word, (span) => span).length === 0,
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

async function byModel(
  sentence: SourceSentence,
  decoder: Decoder,
  options: TranslateOptions,
): Promise<Result> {
  const { text, align, prefix = '' } = sentence
  const { alternatives = 0, diverge = false } = options
  const slots = findSlots(sentence, decoder, options)
  const result = await translateClause({ text, slots }, decoder, {
    prefix,
    align,
    alternatives,
    diverge,
  })
  const flags: Flag[] = [...result.flags]
  if (slots.some(({ kind, value }) => kind === 'number' && isAmbiguousDate(value)))
    flags.push('ambiguous-date')
  if (result.confidence < LEAST_CONFIDENCE && wordsOf(text).length >= FEWEST_WORDS_JUDGED)
    flags.push('low-confidence')
  return { ...result, flags }
}

export async function translateSentence(
  sentence: SourceSentence,
  decoder: Decoder,
  options: TranslateOptions,
): Promise<Result> {
  const { text, spans, align, prefix = '', remembered } = sentence
  if (remembered?.startsWith(prefix)) {
    const links = align ? await linkGiven(text, remembered, spans, decoder) : []
    const other = options.alternatives ? await byModel(sentence, decoder, options) : undefined
    const offered = other
      ? [other.text, ...other.alternatives].filter((wording) => wording !== remembered)
      : []
    return {
      ...plainResult(remembered, links),
      remembered: true,
      alternatives: offered.slice(0, options.alternatives),
    }
  }
  const result = isVietnamese(blanked(text, spans))
    ? passThrough(sentence)
    : await byModel(sentence, decoder, options)
  return align ? result : { ...result, links: [] }
}
