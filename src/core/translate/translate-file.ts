import type { Document } from '../formats/format.ts'
import { formats } from '../formats/registry.ts'
import { checkSignature } from '../formats/signature.ts'
import { Problem } from '../problem.ts'
import { noteResult, wasNoted } from './own-result.ts'
import { checkDestination, resultPath, writeResult } from './result-file.ts'
import { extensionOf, readSource } from './source-file.ts'
import { sourceVersion } from './source-version.ts'
import {
  type DocumentOptions,
  type DocumentReport,
  translateDocument,
} from './translate-document.ts'
import type { Translator } from './translator.ts'

export interface FileOptions extends DocumentOptions {
  readonly output?: string
  /** Replace a result that is already there. The original is never replaced. */
  readonly force?: boolean
  readonly password?: string
  /** Read the file as plain text, whatever its name, and keep its lines apart. */
  readonly lines?: boolean
  /** For formats that are slow to read, such as scans. From 0 to 1. */
  readonly onReading?: (share: number) => void
}

export interface FileReport extends DocumentReport {
  readonly output: string
}

const MOST_READINGS = 3

/**
 * A source that is saved again meanwhile is read again, and only its new sentences are translated.
 * A `Problem`'s message does not name `path`: the caller shows it beside the name.
 */
export async function translateFile(
  translator: Translator,
  path: string,
  options: FileOptions = {},
): Promise<FileReport> {
  const { output = resultPath(path), cache = new Map<string, string>(), signal } = options
  const mayReplace = async (): Promise<boolean> =>
    options.force === true || (await wasNoted(output, cache))

  for (let reading = 0; reading < MOST_READINGS; reading++) {
    const source = await sourceVersion(path)
    const read = await prepareReading(path, options)
    await checkDestination(output, await mayReplace(), path)
    const { bytes, report } = await translateDocument(translator, await read(), {
      ...options,
      cache,
    })
    signal?.throwIfAborted()
    if (await source.isOutdated()) continue
    const replace = await mayReplace()
    noteResult(bytes, cache)
    await writeResult(output, bytes, replace, source.resultMode)
    return { ...report, output }
  }
  throw new Problem(
    'unreadable',
    'It keeps changing. Close the program that writes it, and try again.',
  )
}

/** Refuses a file of the wrong kind now, and leaves the slow work for later. */
async function prepareReading(
  path: string,
  { password, lines, signal, onReading }: FileOptions,
): Promise<() => Promise<Document>> {
  const extension = lines ? 'txt' : extensionOf(path)
  const bytes = await readSource(path, extension)
  checkSignature(bytes, extension)
  if (!Object.hasOwn(formats, extension)) {
    throw new Problem(
      'unsupported',
      `This kind of file cannot be translated. Save it as one of: ${Object.keys(formats).join(', ')}.`,
    )
  }
  const format = await formats[extension]!()
  return async () => format.read(bytes, { password, lines, signal, onProgress: onReading })
}
