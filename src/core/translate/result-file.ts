import { access, constants, stat } from 'node:fs/promises'
import { dirname, format, parse } from 'node:path'
import { Problem } from '../problem.ts'
import { writeWhole } from '../write-whole.ts'
import { alreadyExists, cannotWrite } from './file-problems.ts'

/** `report.docx` becomes `report.vi.docx`. */
export function resultPath(source: string, extension = parse(source).ext): string {
  const { dir, name } = parse(source)
  return format({ dir, name: `${name}.vi`, ext: extension })
}

export function isResultPath(path: string): boolean {
  return parse(path).name.endsWith('.vi')
}

/** Fails now, and not after an hour's work, if the result could not be written. */
export async function checkDestination(
  path: string,
  force: boolean,
  source?: string,
): Promise<void> {
  await access(dirname(path), constants.W_OK).catch(cannotWrite(path))
  const existing = await stat(path, { bigint: true }).catch(() => undefined)
  if (!existing) return
  const original = source === undefined ? undefined : await stat(source, { bigint: true })
  if (existing.ino === original?.ino && existing.dev === original.dev) {
    throw new Problem('unwritable', `${path} is the original. Choose another name for the result.`)
  }
  if (!existing.isFile())
    throw new Problem('unwritable', `${path} is not a file. Choose another name for the result.`)
  if (!force) throw alreadyExists(path)
}

export function writeResult(
  path: string,
  data: Uint8Array | string,
  force: boolean,
  mode?: number,
): Promise<void> {
  return writeWhole(path, data, { replace: force, mode }).catch(cannotWrite(path))
}
