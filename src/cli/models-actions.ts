import { createInterface } from 'node:readline/promises'
import * as library from '../core/library/model-library.ts'
import { formatBytes } from '../core/models/byte-size.ts'
import { EXIT } from './failure.ts'
import { withProgress } from './progress.ts'

function row(model: library.ModelInfo): string[] {
  const { id, state, selfTest, diskBytes, downloadBytes = 0 } = model
  const tested = selfTest && `${selfTest.verdict}, ${Math.round(selfTest.wordsPerSecond)} words/s`
  return [
    `${model.isDefault ? '*' : ' '} ${id}`,
    state,
    formatBytes(state === 'available' ? downloadBytes : diskBytes),
    model.licence ?? '-',
    tested ?? '-',
    model.summary ?? (state === 'shipped' ? 'Comes with Dịch' : (model.origin ?? '')),
  ]
}

export function list({ json }: { json?: boolean }): void {
  const models = library.listModels()
  console.log(json ? JSON.stringify({ models }) : table(models))
}

function table(models: readonly library.ModelInfo[]): string {
  const rows = [['  MODEL', 'STATE', 'SIZE', 'LICENCE', 'SELF-TEST', 'ABOUT'], ...models.map(row)]
  const widths = rows[0]!.map((_, i) => Math.max(...rows.map((cells) => cells[i]!.length)))
  const line = (cells: string[]): string =>
    cells.map((cell, i) => cell.padEnd(widths[i]!)).join('  ')
  return rows.map((cells) => line(cells).trimEnd()).join('\n')
}

async function agrees(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr })
  const answer = await terminal.question(`${question} [Y/n] `).catch(() => 'no')
  terminal.close()
  return /^(?:y|$)/i.test(answer.trim())
}

/** Runs `work` under a progress bar, and reports its self-test. Ctrl+C lets it tidy up first. */
async function testing(
  id: string,
  work: (options: library.InstallOptions) => Promise<library.SelfTest>,
): Promise<library.SelfTest> {
  const interrupt = new AbortController()
  process.once('SIGINT', () => interrupt.abort())
  const { signal } = interrupt
  let phase = ''
  const result = await withProgress(id, (onProgress) =>
    work({
      signal,
      onProgress(progress) {
        if (progress.phase !== phase && !onProgress) console.error(`${id}: ${progress.phase}`)
        phase = progress.phase
        onProgress?.(progress.share, 1, `${id}: ${phase}`)
      },
    }),
  ).finally(() => signal.aborted && process.kill(process.pid, 'SIGINT'))

  const { verdict, score, floor, wordsPerSecond, example } = result
  const figures = `chrF++ ${score.toFixed(1)}, floor ${floor}`
  if (verdict === 'passed') {
    console.log(
      `${id} passed its self-test (${figures}), at ${Math.round(wordsPerSecond)} words a second.`,
    )
  } else {
    const why =
      verdict === 'too-poor' ? 'its Vietnamese is too poor' : 'it does not translate to Vietnamese'
    console.log(`${id} failed its self-test: ${why} (${figures}).`)
    console.log(`${JSON.stringify(example.source)} became ${JSON.stringify(example.translation)}`)
    process.exitCode = EXIT.failed
  }
  return result
}

export async function add(name: string, { yes }: { yes?: boolean }): Promise<void> {
  const plan = await library.planModel(name)
  const { id, origin, download, downloadBytes, neededBytes, freeBytes } = plan
  if (download)
    console.error(
      `${origin}: ${formatBytes(downloadBytes)} to download. Licence: ${plan.licence ?? 'none stated'}.`,
    )
  console.error(`Installing needs ${formatBytes(neededBytes)}; ${formatBytes(freeBytes)} is free.`)
  const asks = download && !yes && process.stdin.isTTY && neededBytes <= freeBytes
  if (asks && !(await agrees('Download it?'))) return
  const { verdict } = await testing(id, (options) => library.addModel(plan, options))
  console.log(
    verdict === 'passed'
      ? `${id} is installed, and is now the default.`
      : `It is installed, but the default is ${library.defaultModel()}. To use it anyway: --model ${id}`,
  )
}

export async function check(name = library.defaultModel()): Promise<void> {
  const before = library.defaultModel()
  await testing(name, (options) => library.checkModel(name, options))
  if (library.defaultModel() !== before) sayDefault()
}

export async function remove(id: string): Promise<void> {
  await library.removeModel(id)
  console.log(`${id} is removed.`)
  sayDefault()
}

export async function use(id: string): Promise<void> {
  await library.setDefaultModel(id)
  sayDefault()
}

function sayDefault(): void {
  console.log(`The default model is ${library.defaultModel()}.`)
}
