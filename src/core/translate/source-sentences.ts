import { merged, protectedSpans } from '../text/protected-spans.ts'
import { type Range, shift, slice } from '../text/range.ts'
import { sentenceKey } from '../text/sentence-key.ts'
import { splitSentences } from '../text/sentences.ts'
import { overlapping } from '../text/sorted-ranges.ts'
import type { SourceSentence } from './sentence/translate-sentence.ts'
import type { Passage, TranslateOptions } from './translation.ts'

/** A passage's sentences, each with what the memory and the glossary say of it. */
export function sourceSentences(
  passage: Passage,
  options: TranslateOptions,
): [Range, SourceSentence][] {
  const { text: whole, verbatim = [], align = options.align ?? false } = passage
  const allSpans = merged([
    ...verbatim.filter(({ start, end }) => end > start),
    ...protectedSpans(whole),
  ])
  return splitSentences(whole, allSpans).map((range) => {
    const text = slice(whole, range)
    const spans = overlapping(allSpans, range, (span) => span).map((span) =>
      shift(span, -range.start),
    )
    const remembered = options.memory?.get(sentenceKey(text))
    return [range, { text, spans, align, remembered, terms: options.glossary?.find(text, spans) }]
  })
}
