import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { packageRoot } from '../../src/core/paths.ts'
import { Translator } from '../../src/core/translate/translator.ts'
import type { Timing } from './timing.ts'

const REPORT_MEMORY = `data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))`

/** The built command, from its start to its exit. */
export function wholeProcess(model: string, lines: readonly string[]): Timing {
  const command = [join(packageRoot, 'out/cli/dich.cjs'), 'translate', '--lines', '--model', model]
  const started = performance.now()
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', REPORT_MEMORY, ...command],
    {
      input: lines.join('\n'),
      encoding: 'utf8',
      maxBuffer: Infinity,
    },
  )
  const seconds = (performance.now() - started) / 1000
  if (status !== 0) throw new Error(stderr)
  const megabytes = Number(stderr.trimEnd().split('\n').at(-1)) / 1024
  return { seconds, megabytes, outputs: stdout.split('\n').slice(0, lines.length) }
}

/** One call a line, through the whole pipeline, on a loaded model. */
export async function oneByOne(model: string, lines: readonly string[]): Promise<Timing> {
  const translator = await Translator.open({ model })
  const translate = async (text: string): Promise<string> =>
    (await translator.translate([{ text }]))[0]!.text
  await translate(lines[0]!)
  const outputs: string[] = []
  const started = performance.now()
  for (const line of lines) outputs.push(await translate(line))
  const seconds = (performance.now() - started) / 1000
  await translator.close()
  return { seconds, outputs, megabytes: process.resourceUsage().maxRSS / 1024 }
}
