import { existsSync } from 'node:fs'
import { format, parse } from 'node:path'
import { SentenceJournal } from '../../core/store/sentence-journal.ts'
import { resultPath } from '../../core/translate/result-file.ts'
import {
  translateFile,
  type FileOptions,
  type FileReport,
} from '../../core/translate/translate-file.ts'
import type { Translator } from '../../core/translate/translator.ts'
import type { DocumentOrder } from './service.ts'

export async function translateOrder(
  translator: Translator,
  { path, journal, ifExists, ...settings }: DocumentOrder,
  control: FileOptions,
): Promise<FileReport> {
  const cache = new SentenceJournal(journal)
  try {
    return await translateFile(translator, path, {
      ...settings,
      ...control,
      cache,
      force: ifExists === 'replace',
      output: ifExists === 'keep-both' ? numberedOutput(path) : undefined,
    })
  } finally {
    cache.close()
  }
}

/** `report (2).vi.docx`, or the next number that is free. */
function numberedOutput(path: string): string {
  const { dir, name, ext } = parse(path)
  for (let number = 2; ; number++) {
    const output = resultPath(format({ dir, name: `${name} (${number})`, ext }))
    if (!existsSync(output)) return output
  }
}
