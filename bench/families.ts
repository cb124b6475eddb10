// Compares our greedy tokens, in fp32 and int8, with those of `transformers` on a large checkpoint.
// npx tsx bench/families.ts CHECKPOINT TEXT_FILE [LINES] [MOST_TOKENS]
// A T5 is asked for German. A shortlisted model is compared among the pieces that it may use.
import * as fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { defaultSearch } from '../src/core/engine/request.ts'
import type { Precision } from '../src/core/models/converted-model.ts'
import { type Output, type Prompt, TextModel } from '../src/core/translate/text-model.ts'
import { askPython } from './python.ts'

const GERMAN = 'translate English to German: '
const [folder = '', textFile = '', lineCount = '100', mostTokens = '40'] = process.argv.slice(2)
const checkpoint = resolve(folder)
const most = Number(mostTokens)
const lines = fs.readFileSync(textFile, 'utf8').split('\n').slice(0, Number(lineCount))

const scratch = fs.mkdtempSync(join(tmpdir(), 'dich-families-'))
process.env.DICH_HOME = join(scratch, 'home')
process.on('exit', () => fs.rmSync(scratch, { recursive: true }))
const config = JSON.parse(fs.readFileSync(join(checkpoint, 'config.json'), 'utf8')) as Record<
  string,
  unknown
>
config.task_specific_params = { translation_en_to_vi: { prefix: GERMAN } }
fs.writeFileSync(join(scratch, 'config.json'), JSON.stringify(config))
for (const name of fs.readdirSync(checkpoint))
  if (name !== 'config.json') fs.symlinkSync(join(checkpoint, name), join(scratch, name))

async function decode(model: TextModel, prompts: Prompt[]): Promise<Output[]> {
  const outputs: Output[] = []
  await model.decode(prompts, { ...defaultSearch, beam: 1 }, (i, [best]) => (outputs[i] = best!))
  return outputs
}

async function compare(precision: Precision): Promise<void> {
  const model = await TextModel.open({ model: scratch, precision, threads: 1 })
  const { framing, specialIds, shortlist } = model.converted
  const tokens = await model.tokenizer.encode(lines)
  const prompted = lines.map((line) => (config.model_type === 't5' ? GERMAN + line : line))
  const ask = (question: object): unknown =>
    askPython('transformers_reference.py', { checkpoint, ...question })
  const sources = ask({ lines: prompted, special: true }) as number[][]
  const expected = ask({
    sources,
    most,
    opening: framing.beforeTarget,
    banned: specialIds,
    within:
      shortlist &&
      tokens.map(({ ids }) => [
        ...new Set([...shortlist, ...ids.filter((id) => !specialIds.includes(id))]),
      ]),
  }) as { tokens: number[]; logProbabilities: number[] }[]

  const free = await decode(
    model,
    tokens.map((source) => ({ source })),
  )
  const forced = await decode(
    model,
    tokens.map((source, i) => ({ source, prefix: [...expected[i]!.tokens, framing.end] })),
  )
  const sameIds = tokens.filter(
    ({ ids }, i) =>
      [...framing.beforeSource, ...ids, ...framing.afterSource].join() === sources[i]!.join(),
  )
  const sameTokens = free.filter((output, i) => {
    // Each side stops a runaway at its own limit.
    const limit = Math.min(most, 2 * tokens[i]!.ids.length + 15)
    return output.tokens.slice(0, limit).join() === expected[i]!.tokens.slice(0, limit).join()
  })
  const gaps = expected.flatMap(({ logProbabilities }, i) =>
    logProbabilities.map((score, at) => Math.abs(score - forced[i]!.logProbabilities[at]!)),
  )
  const mean = gaps.reduce((sum, gap) => sum + gap) / gaps.length
  console.log(
    `${precision}: of ${lines.length} inputs, ${sameIds.length} have the same ids and ${sameTokens.length} the same output.`,
    `Log-probabilities of ${gaps.length} tokens differ by ${mean.toPrecision(2)} on average, ${Math.max(...gaps).toPrecision(2)} at most.`,
  )
  console.log(`  ${lines[0]!} → ${free[0]!.text}`)
  await model.close()
}

for (const precision of (process.env.PRECISIONS?.split(',') ?? ['fp32', 'int8']) as Precision[])
  await compare(precision)
