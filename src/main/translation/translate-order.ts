import { existsSync, statSync } from 'node:fs'
import { format, parse } from 'node:path'
import { SentenceJournal } from '../../core/store/sentence-journal.ts'
import { sentenceKey } from '../../core/text/sentence-key.ts'
import { alreadyExists } from '../../core/translate/file-problems.ts'
import { buildMemory } from '../../core/translate/memory/memory.ts'
import { resultPath } from '../../core/translate/result-file.ts'
import {
  translateFile,
  type FileOptions,
  type FileReport,
} from '../../core/translate/translate-file.ts'
import type { Translator } from '../../core/translate/translator.ts'
import type { ReviewedPair } from '../../preload/aids.ts'
import type { DocumentOrder, Written } from './service.ts'

export async function translateOrder(
  translator: Translator,
  order: DocumentOrder,
  control: FileOptions,
): Promise<FileReport & Written> {
  const { path, journal, ifExists, revision, ...settings } = order
  const cache = new SentenceJournal(journal)
  try {
    const report = await translateFile(translator, path, {
      ...settings,
      ...control,
      cache,
      force: ifExists === 'replace',
      ...(revision && revising(revision, !ifExists, control)),
      ...(ifExists === 'keep-both' && { output: numberedOutput(path), force: false }),
    })
    const pairs = report.pairs.map((pair) => noteRemembered(pair, control))
    return { ...report, pairs, stamp: stampOf(report.output) ?? '' }
  } finally {
    cache.close()
  }
}

/** A sentence that a person has approved was also read rightly. */
function noteRemembered(pair: ReviewedPair, { memory }: FileOptions): ReviewedPair {
  if (memory?.get(sentenceKey(pair.source)) !== pair.translation) return pair
  return { ...pair, remembered: true, flags: pair.flags.filter((flag) => flag !== 'doubtful-scan') }
}

function stampOf(path: string): string | undefined {
  const file = statSync(path, { bigint: true, throwIfNoEntry: false })
  return file && `${file.mtimeNs} ${file.size}`
}

function revising(
  { output, stamp, keep }: NonNullable<DocumentOrder['revision']>,
  onlyIfUntouched: boolean,
  { memory }: FileOptions,
): FileOptions {
  const check = (): void => {
    if (onlyIfUntouched && (stampOf(output) ?? stamp) !== stamp) throw alreadyExists(output)
  }
  check()
  const kept = buildMemory(keep)
  return {
    output,
    force: true,
    memory: { get: (key) => memory?.get(key) ?? kept.get(key) },
    // Reading a scan again takes minutes, in which the user may save the result elsewhere.
    onProgress: (done, total) => done === total && check(),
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
