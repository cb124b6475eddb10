// Times the engine, without the pipeline, beside CTranslate2 int8.
// npx tsx bench/speed-of-engine.ts MODEL SOURCE [--random REFERENCE] [--lines N] [--rounds N]
// With --random, for the weights of nllb_size_checkpoint.py, whose scores mean nothing, every
// output is as long as the mean reference, and nothing is pruned.
import { parseArgs } from 'node:util'
import { defaultSearch } from '../src/core/engine/request.ts'
import { TextModel } from '../src/core/translate/text-model.ts'
import { linesOf } from './lines.ts'
import { askCTranslate2, fastestSettings, prepareCTranslate2 } from './speed/ctranslate2.ts'
import { inTurn, printComparison, printMachine, type Timing } from './speed/timing.ts'

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    random: { type: 'string' },
    lines: { type: 'string', default: '16' },
    rounds: { type: 'string', default: '3' },
  },
})
const [name, sourcePath] = positionals as [string, string]
const lines = linesOf(sourcePath).slice(0, Number(flags.lines))
const common = await prepareCTranslate2(name)
const model = await TextModel.open({ model: name })
const { shortlist } = model.converted

async function meanLength(path: string): Promise<number> {
  const references = await model.tokenizer.encode(linesOf(path).slice(0, lines.length))
  return Math.round(references.reduce((sum, { ids }) => sum + ids.length, 0) / lines.length)
}
const length = flags.random ? await meanLength(flags.random) : undefined
const search = length ? { ...defaultSearch, margin: Infinity } : defaultSearch

async function ours(calls: readonly (readonly string[])[]): Promise<Timing> {
  const outputs: string[] = []
  const started = performance.now()
  for (const texts of calls) {
    const prompts = (await model.tokenizer.encode(texts)).map((source) => ({ source, length }))
    await model.decode(prompts, search, (_, [best]) => outputs.push(best!.text))
  }
  const seconds = (performance.now() - started) / 1000
  return { seconds, outputs, megabytes: process.resourceUsage().maxRSS / 1024 }
}

printMachine(`${name}, ${shortlist?.length ?? 'all'} pieces, ${length ?? 'any number of'} tokens`)
await ours([lines.slice(0, 1)])
for (const [task, calls, sizes] of [
  ['sentences', lines.slice(0, lines.length / 8).map((line) => [line]), [0]],
  ['document', [lines], [320, 1280]],
] as const) {
  for (const theirs of shortlist ? [{}, { shortlist }] : [{}]) {
    const question = { ...common, ...theirs, task, length, lines: calls.flat() }
    const settings = fastestSettings(question, sizes)
    const timings = await inTurn(
      () => ours(calls),
      () => askCTranslate2({ ...question, ...settings }),
      Number(flags.rounds),
    )
    const title = `${calls[0].length} at a time${'shortlist' in theirs ? ', both shortlisted' : ''}`
    printComparison(`${title} ${JSON.stringify(settings)}`, timings, calls.length)
  }
}
await model.close()
