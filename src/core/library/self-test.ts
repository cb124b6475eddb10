import { chrf } from '../eval/metrics/chrf.ts'
import { corpusScore } from '../eval/metrics/metric.ts'
import { isVietnamese } from '../text/language.ts'
import { alignmentHeads } from '../translate/alignment-heads.ts'
import type { TranslateOptions } from '../translate/translation.ts'
import { Translator } from '../translate/translator.ts'
import { selfTestSentences } from './self-test-sentences.ts'

/** Copying the English scores about 10, and a small but sound model about 70. */
export const CHRF_FLOOR = 30

export interface SelfTest {
  readonly verdict: 'passed' | 'not-vietnamese' | 'too-poor'
  /** chrF++, from 0 to 100. */
  readonly score: number
  readonly floor: number
  /** English words a second, on this computer, for these few short sentences. */
  readonly wordsPerSecond: number
  /** What the model made of the first sentence. */
  readonly example: { readonly source: string; readonly translation: string }
}

/** Translates thirty sentences as a user's would be. It finds broken models, and ranks no good ones. */
export async function selfTest(
  model: string,
  options: Pick<TranslateOptions, 'signal' | 'onProgress'> = {},
): Promise<SelfTest> {
  const sources = selfTestSentences.map(([english]) => english)
  const translator = await Translator.open({ model })
  try {
    // Found now, while the user is waiting anyway, and not during their first document.
    await alignmentHeads(translator.model)
    const started = performance.now()
    const results = await translator.translate(
      sources.map((text) => ({ text })),
      options,
    )
    const seconds = (performance.now() - started) / 1000
    const outputs = results.map(({ text }) => text)
    const score = corpusScore(
      chrf,
      outputs,
      selfTestSentences.map(([, vietnamese]) => vietnamese),
    )
    const isMostlyVietnamese = outputs.filter(isVietnamese).length > outputs.length / 2
    return {
      verdict: !isMostlyVietnamese ? 'not-vietnamese' : score < CHRF_FLOOR ? 'too-poor' : 'passed',
      score,
      floor: CHRF_FLOOR,
      wordsPerSecond: sources.join(' ').split(' ').length / seconds,
      example: { source: sources[0]!, translation: outputs[0]! },
    }
  } finally {
    await translator.close()
  }
}
