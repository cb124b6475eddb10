import { statSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { basename, dirname, join, relative } from 'node:path'
import { Problem } from '../problem.ts'
import { cannotWrite } from './file-problems.ts'
import { findDocuments } from './find-documents.ts'
import { resultPath } from './result-file.ts'

export interface PlannedResult {
  readonly input: string
  readonly output: string
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory()
  } catch {
    return false
  }
}

/**
 * Each document under `paths`, and where its result goes: beside it, or at `destination`. That is a
 * file for one file, and otherwise a folder, which gets the same subfolders as the source.
 */
export async function planResults(
  paths: readonly string[],
  destination?: string,
): Promise<PlannedResult[]> {
  const isOneFile = paths.length === 1 && !isFolder(paths[0]!)
  if (
    destination !== undefined &&
    isOneFile &&
    !isFolder(destination) &&
    !/[\\/]$/.test(destination)
  ) {
    return [{ input: paths[0]!, output: destination }]
  }
  const plan = new Map<string, string>()
  for (const path of paths) {
    const inputs = await findDocuments([path])
    if (inputs.length === 0) throw new Problem('no-text', `${path} holds no document to translate.`)
    for (const input of inputs) {
      const output = resultPath(
        destination === undefined
          ? input
          : join(destination, relative(path, input) || basename(input)),
      )
      const rival = plan.get(output) ?? input
      if (rival !== input)
        throw new Problem('unwritable', `${rival} and ${input} would both become ${output}.`)
      plan.set(output, input)
    }
  }
  for (const output of destination === undefined ? [] : plan.keys()) {
    await mkdir(dirname(output), { recursive: true }).catch(cannotWrite(output))
  }
  return Array.from(plan, ([output, input]) => ({ input, output }))
}
