// Times the engine beside CTranslate2 int8 on random weights, which nllb_size_checkpoint.py makes.
// Every output is as long as the mean reference, and pruning is off, as the scores mean nothing.
// npx tsx bench/speed-at-size.ts CHECKPOINT SOURCE REFERENCE [sentences|document [ROUNDS]]
import { defaultSearch } from '../src/core/engine/request.ts'
import { TextModel } from '../src/core/translate/text-model.ts'
import { linesOf } from './lines.ts'
import { askCTranslate2, fastestSettings, prepareCTranslate2 } from './speed/ctranslate2.ts'
import { inTurn, printComparison, printMachine, type Timing } from './speed/timing.ts'

const [DOCUMENT_LINES, SINGLE_LINES, ROUNDS] = [16, 2, Number(process.argv[6] ?? 3)]
const [checkpoint, sourcePath, referencePath] = process.argv.slice(2) as [string, string, string]
const lines = linesOf(sourcePath).slice(0, DOCUMENT_LINES)
const common = await prepareCTranslate2(checkpoint)
const model = await TextModel.open({ model: checkpoint })
const references = await model.tokenizer.encode(linesOf(referencePath).slice(0, DOCUMENT_LINES))
const length = Math.round(references.reduce((sum, { ids }) => sum + ids.length, 0) / lines.length)

async function ours(calls: readonly (readonly string[])[]): Promise<Timing> {
  const outputs: string[] = []
  const started = performance.now()
  for (const texts of calls) {
    const prompts = (await model.tokenizer.encode(texts)).map((source) => ({ source, length }))
    await model.decode(prompts, { ...defaultSearch, margin: Infinity }, (_, [best]) =>
      outputs.push(best!.text),
    )
  }
  const seconds = (performance.now() - started) / 1000
  return { seconds, outputs, megabytes: process.resourceUsage().maxRSS / 1024 }
}

printMachine(
  `${length} tokens a line, ${model.converted.shortlist?.length ?? 'all'} pieces on our side`,
)
await ours([lines.slice(0, 1)])
const few = lines.slice(0, SINGLE_LINES)
for (const [task, calls, sizes] of [
  ['sentences', few.map((line) => [line]), [0]],
  ['document', [lines], [512]],
] as const) {
  if (task !== (process.argv[5] ?? task)) continue
  const question = { ...common, task, length, lines: calls.flat() }
  const settings = fastestSettings(question, sizes)
  const timings = await inTurn(
    () => ours(calls),
    () => askCTranslate2({ ...question, ...settings }),
    ROUNDS,
  )
  printComparison(`${calls[0].length} at a time ${JSON.stringify(settings)}`, timings, calls.length)
}
await model.close()
