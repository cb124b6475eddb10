import { mkdir } from 'node:fs/promises'
import { basename, dirname, join, relative, resolve } from 'node:path'
import { kindOf } from '../formats/registry.ts'
import { isFolder } from '../is-folder.ts'
import { Problem } from '../problem.ts'
import { cannotWrite } from './file-problems.ts'
import { findDocuments } from './find-documents.ts'
import { resultPath } from './result-file.ts'
import { extensionOf } from './source-file.ts'

export interface PlannedResult {
  readonly input: string
  readonly output: string
}

/** Dịch converts nothing, and a Word file that is named `.pdf` would not open. */
function checkSameKind(input: string, output: string): void {
  const [from, to] = [extensionOf(input), extensionOf(output)]
  if (to === 'txt' || !kindOf(from) || !kindOf(to) || from === to) return
  throw new Problem(
    'unwritable',
    `A .${from} file cannot become ${output}. End its name in .${from}.`,
  )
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
    checkSameKind(paths[0]!, destination)
    return [{ input: paths[0]!, output: destination }]
  }
  const plan = new Map<string, string>()
  for (const path of paths) {
    for (const input of await findDocuments([path])) {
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
  if (plan.size === 0)
    throw new Problem('no-text', `${paths.join(', ')} holds no document to translate.`)
  const inputs = new Set(Array.from(plan.values(), (input) => resolve(input)))
  for (const [output, input] of plan) {
    if (inputs.has(resolve(output))) {
      const message = `${input} would become ${output}, which is also to be translated. Leave one out.`
      throw new Problem('unwritable', message)
    }
  }
  for (const output of destination === undefined ? [] : plan.keys()) {
    await mkdir(dirname(output), { recursive: true }).catch(cannotWrite(output))
  }
  return Array.from(plan, ([output, input]) => ({ input, output }))
}
