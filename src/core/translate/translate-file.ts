import { formats } from '../formats/registry.ts'
import { checkSignature } from '../formats/signature.ts'
import { Problem } from '../problem.ts'
import { checkDestination, resultPath, writeResult } from './result-file.ts'
import { extensionOf, readSource } from './source-file.ts'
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

/** A `Problem`'s message does not name `path`: the caller shows it beside the name. */
export async function translateFile(
  translator: Translator,
  path: string,
  options: FileOptions = {},
): Promise<FileReport> {
  const { output = resultPath(path), force = false, password, lines, signal, onReading } = options
  const bytes = await readSource(path)
  const extension = lines ? 'txt' : extensionOf(path)
  checkSignature(bytes, extension)
  if (!Object.hasOwn(formats, extension)) {
    throw new Problem(
      'unsupported',
      `This kind of file cannot be translated. Save it as one of: ${Object.keys(formats).join(', ')}.`,
    )
  }
  await checkDestination(output, force, path)

  const document = await (
    await formats[extension]!()
  ).read(bytes, { password, lines, signal, onProgress: onReading })
  const translated = await translateDocument(translator, document, options)
  signal?.throwIfAborted()
  await writeResult(output, translated.bytes, force)
  return { ...translated.report, output }
}
