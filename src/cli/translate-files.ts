import { basename } from 'node:path'
import { Problem } from '../core/problem.ts'
import { planResults } from '../core/translate/plan-results.ts'
import {
  type FileOptions,
  type FileReport,
  translateFile,
} from '../core/translate/translate-file.ts'
import type { Translator } from '../core/translate/translator.ts'
import { describeFailure, reportFailure } from './failure.ts'
import { withTranslator } from './model-options.ts'
import { askPassword } from './password.ts'
import { withProgress } from './progress.ts'
import type { TranslateFlags } from './flags.ts'
import { warnOfFlags } from './warnings.ts'

async function translateOne(
  translator: Translator,
  path: string,
  options: FileOptions,
): Promise<FileReport> {
  try {
    return await withProgress(basename(path), (onProgress) =>
      translateFile(translator, path, {
        ...options,
        onProgress,
        onReading: (share) => onProgress?.(share, 1),
      }),
    )
  } catch (error) {
    const mayAsk =
      error instanceof Problem && error.code === 'password-needed' && process.stdin.isTTY
    const password = mayAsk ? await askPassword(path) : ''
    if (password === '') throw error
    return translateOne(translator, path, { ...options, password })
  }
}

/** A file that fails gets one line, and the others go on. */
export async function translateFiles(
  paths: readonly string[],
  flags: TranslateFlags,
): Promise<void> {
  const plan = await planResults(paths, flags.output)
  const files: object[] = []
  await withTranslator(flags, async (translator) => {
    for (const { input, output } of plan) {
      try {
        const { sentences, flagged, pagesWithoutText, ...report } = await translateOne(
          translator,
          input,
          {
            ...flags,
            output,
          },
        )
        files.push({ input, output: report.output, sentences, flagged, pagesWithoutText })
        console.error(`${input} → ${report.output}`)
        if (pagesWithoutText.length > 0)
          console.error(`no text was found on page ${pagesWithoutText.join(', ')}`)
        if (!flags.json) warnOfFlags(flagged)
      } catch (error) {
        files.push({ input, error: describeFailure(error) })
        reportFailure(error, input)
      }
    }
  })
  if (flags.json) console.log(JSON.stringify({ files }))
}
