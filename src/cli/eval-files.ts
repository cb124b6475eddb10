import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { type Evaluation, evaluate } from '../core/eval/evaluation.ts'
import { ratingPage } from '../core/eval/pages/rating-page.ts'
import { reportPage } from '../core/eval/pages/report-page.ts'
import { checkTestSet, type LineFile, readLines } from '../core/eval/test-set.ts'
import { Problem } from '../core/problem.ts'
import { checkDestination, writeResult } from '../core/translate/result-file.ts'
import { readSource, readStream } from '../core/translate/source-file.ts'
import { asJson, asText } from './eval-print.ts'
import { naming } from './failure.ts'
import type { EvalFlags } from './flags.ts'

interface Page {
  readonly path: string
  render(evaluation: Evaluation): string
}

async function readLineFile(path: string): Promise<LineFile> {
  const name = path === '-' ? 'standard input' : path
  const lines = await naming(name, async () =>
    readLines(await (path === '-' ? readStream(process.stdin) : readSource(path))),
  )
  return { name, lines }
}

function pagesWanted({ report, rate, rateLines }: EvalFlags): Page[] {
  const pages: Page[] = []
  if (report !== undefined) pages.push({ path: report, render: reportPage })
  if (rate !== undefined)
    pages.push({ path: rate, render: (evaluation) => ratingPage(evaluation, rateLines) })
  if (new Set(pages.map(({ path }) => resolve(path))).size < pages.length) {
    throw new Problem('unwritable', '--report and --rate name the same file. Give each its own.')
  }
  return pages
}

/** Not even --force lets a page replace one of the inputs. */
async function checkPage(
  { path }: Page,
  { ref, src, hyp, force = false }: EvalFlags,
): Promise<void> {
  for (const input of [ref, src ?? [], hyp ?? []].flat()) {
    await checkDestination(path, true, input === '-' ? undefined : input)
  }
  if (!force && existsSync(path)) {
    throw new Problem('unwritable', `${path} already exists. Use --force to replace it.`)
  }
}

/** Everything that can be refused is refused before a model runs. */
export async function evaluateFiles(flags: EvalFlags): Promise<void> {
  const reference = await readLineFile(flags.ref)
  const source = flags.src === undefined ? undefined : await readLineFile(flags.src)
  const files = await Promise.all((flags.hyp ?? []).map(readLineFile))
  checkTestSet({ reference, source }, files)
  const pages = pagesWanted(flags)
  for (const page of pages) await checkPage(page, flags)

  const models =
    source && (flags.model ?? files.length === 0)
      ? await (await import('./eval-models.ts')).runModels(source, reference, flags)
      : []
  const evaluation = evaluate({ reference, source }, [...files, ...models])
  for (const warning of evaluation.warnings) console.error(`warning: ${warning}`)
  console.log(flags.json ? asJson(evaluation) : asText(evaluation))
  for (const page of pages) {
    await writeResult(page.path, page.render(evaluation), flags.force ?? false)
    console.error(`wrote ${page.path}`)
  }
}
