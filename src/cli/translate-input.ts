import { interleave } from '../core/text/interleave.ts'
import { slice } from '../core/text/range.ts'
import { checkDestination, writeResult } from '../core/translate/result-file.ts'
import { readStream } from '../core/translate/source-file.ts'
import { type TextTranslation, translateText } from '../core/translate/translate-text.ts'
import { withTranslator } from './model-options.ts'
import { withProgress } from './progress.ts'
import type { TranslateFlags } from './flags.ts'
import { warnOfFlags } from './warnings.ts'

async function readStandardInput(): Promise<string> {
  if (process.stdin.isTTY)
    console.error('Type English, then press Ctrl+D (Ctrl+Z and Enter on Windows).')
  const { decodeText } = await import('../core/formats/decode-text.ts')
  return decodeText(await readStream(process.stdin))
}

function asText(
  { source, text, sentences }: TextTranslation,
  { bilingual }: TranslateFlags,
): string {
  const alternatives = sentences.flatMap((sentence) => sentence.alternatives)
  const body = bilingual ? interleave(source, text) : text
  return alternatives.length > 0 ? [body.trimEnd(), ...alternatives].join('\n') : body
}

/** `--text` and standard input. */
export async function translateInput(flags: TranslateFlags): Promise<void> {
  const { output, force = false } = flags
  if (output !== undefined) await checkDestination(output, force)
  const result = await withTranslator(flags, async (translator) => {
    const input = flags.text ?? (await readStandardInput())
    return withProgress('translating', (onProgress) =>
      translateText(translator, input, { ...flags, onProgress }),
    )
  })

  const sentences = result.sentences.map(
    ({ source, target, flags, confidence, alternatives, retried }) => ({
      source: slice(result.source, source),
      translation: slice(result.text, target),
      flags,
      confidence,
      retried,
      alternatives,
    }),
  )
  let printed = flags.json
    ? JSON.stringify({ translation: result.text, sentences })
    : asText(result, flags)
  if (!/[\r\n]$/.test(printed) && (printed !== '' || flags.text !== undefined)) printed += '\n'
  if (output === undefined) process.stdout.write(printed)
  else await writeResult(output, printed, force)
  if (!flags.json) warnOfFlags(sentences.filter(({ flags }) => flags.length > 0))
}
