import type { Document } from '../formats/format.ts'
import { Problem } from '../problem.ts'
import { type SentencePair, translateUnits } from './translate-units.ts'
import type { Flag, TranslateOptions } from './translation.ts'
import type { Translator } from './translator.ts'

export interface DocumentReport {
  readonly sentences: number
  /** The document's text and its translation, a unit to a line. */
  readonly source: string
  readonly translation: string
  /** Every sentence, in order, and those of them that have a flag. */
  readonly pairs: readonly SentencePair[]
  readonly flagged: readonly SentencePair[]
  readonly pagesWithoutText: readonly number[]
}

export interface DocumentOptions extends TranslateOptions {
  readonly bilingual?: boolean
}

export async function translateDocument(
  translator: Translator,
  document: Document,
  options: DocumentOptions,
): Promise<{ bytes: Uint8Array; report: DocumentReport }> {
  const { units } = document
  if (!units.some(({ text }) => /\S/.test(text)))
    throw new Problem('no-text', 'No text was found in it. Check that it is the right file.')
  const translated = await translateUnits(translator, units, options)

  const overflowing = new Set<number>()
  const bytes = await document.write(
    translated.map(({ unit }) => unit),
    { bilingual: options.bilingual, onOverflow: (unit) => overflowing.add(unit) },
  )
  const sentences = translated.flatMap(({ pairs }, i) => {
    const unitFlags: Flag[] = [
      ...(units[i]!.doubtful ? ['doubtful-scan' as const] : []),
      ...(overflowing.has(i) ? ['does-not-fit' as const] : []),
    ]
    return pairs.map((pair) => ({ ...pair, flags: [...pair.flags, ...unitFlags] }))
  })
  const report = {
    sentences: sentences.length,
    source: units.map(({ text }) => text).join('\n'),
    translation: translated.map(({ text }) => text).join('\n'),
    pagesWithoutText: document.pagesWithoutText ?? [],
    pairs: sentences,
    flagged: sentences.filter(({ flags }) => flags.length > 0),
  }
  return { bytes, report }
}
