import { translateText } from '../translate/translate-text.ts'
import type { TranslateOptions } from '../translate/translation.ts'
import type { Translator } from '../translate/translator.ts'
import { splitAtSpace } from './metrics/tokens.ts'
import type { Speed } from './system.ts'
import { splitLines } from './test-set.ts'

/** Translates as `dich translate --lines` does, and times it. */
export async function runModel(
  translator: Translator,
  sources: readonly string[],
  options: Pick<TranslateOptions, 'beam' | 'onProgress'>,
): Promise<{ lines: string[]; speed: Speed }> {
  // A model's first call pays for its start, which would count against whichever system came first.
  await translateText(translator, 'The model is ready.', { align: true })

  const source = `${sources.join('\n')}\n`
  const started = performance.now()
  const { text } = await translateText(translator, source, { ...options, lines: true })
  const seconds = (performance.now() - started) / 1000
  return {
    lines: splitLines(text),
    speed: {
      seconds,
      linesPerSecond: sources.length / seconds,
      wordsPerSecond: splitAtSpace(source).length / seconds,
    },
  }
}
