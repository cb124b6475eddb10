import { narrowed } from '../text/full-width.ts'
import { numberHeaders } from '../text/number-sign.ts'
import { merged, protectedSpans } from '../text/protected-spans.ts'
import { type Range, shift, slice } from '../text/range.ts'
import { sentenceKey } from '../text/sentence-key.ts'
import { splitSentences } from '../text/sentences.ts'
import { overlapping } from '../text/sorted-ranges.ts'
import type { SourceSentence } from './sentence/translate-sentence.ts'
import type { Passage, TranslateOptions } from './translation.ts'

/** Each passage's sentences, with what the memory and the glossary say of them. */
export function* sourceSentences(
  passages: readonly Passage[],
  options: TranslateOptions,
): Generator<[Range, SourceSentence][]> {
  const headers = numberHeaders(passages.map(({ text }) => text))
  for (const [i, passage] of passages.entries()) yield sentencesOf(passage, headers[i]!, options)
}

function sentencesOf(
  passage: Passage,
  headers: readonly Range[],
  options: TranslateOptions,
): [Range, SourceSentence][] {
  const { align = options.align ?? false } = passage
  const verbatim = merged((passage.verbatim ?? []).filter(({ start, end }) => end > start))
  const whole = narrowed(passage.text, verbatim)
  const allSpans = merged([...verbatim, ...protectedSpans(whole)])
  return splitSentences(whole, allSpans).map((range) => {
    const text = slice(whole, range)
    const inside = (ranges: readonly Range[]): Range[] =>
      overlapping(ranges, range, (each) => each).map((each) => shift(each, -range.start))
    const spans = inside(allSpans)
    const terms = [
      ...(options.glossary?.find(text, spans) ?? []),
      ...inside(headers).map((header) => ({ ...header, value: 'Số' })),
    ]
    return [
      range,
      { text, spans, align, remembered: options.memory?.get(sentenceKey(text)), terms },
    ]
  })
}
