// Compares our engine with `transformers`, and int8 with float32, on the model alone.
// npx tsx bench/parity.ts SOURCE REFERENCE [MODEL]
import { bleu } from '../src/core/eval/metrics/bleu.ts'
import { corpusScore } from '../src/core/eval/metrics/metric.ts'
import { defaultSearch, type SearchSettings } from '../src/core/engine/request.ts'
import { findModel } from '../src/core/models/find-model.ts'
import { TextModel } from '../src/core/translate/text-model.ts'
import { linesOf } from './lines.ts'
import { askPython } from './python.ts'

const SAMPLE = 200
const [sourcePath, referencePath, model = 'builtin'] = process.argv.slice(2)
const [lines, references] = [linesOf(sourcePath!), linesOf(referencePath!)]
const fp32 = await TextModel.open({ model, precision: 'fp32' })
const int8 = await TextModel.open({ model })
const isLstm = int8.converted.architecture.body === 'lstm'

async function ours(
  engine: TextModel,
  texts: readonly string[],
  settings: Partial<SearchSettings> = {},
): Promise<number[][]> {
  const prompts = (await engine.tokenizer.encode(texts)).map((source) => ({ source }))
  const tokens: number[][] = []
  await engine.decode(
    prompts,
    { ...defaultSearch, ...settings },
    (i, [best]) => (tokens[i] = best!.tokens),
  )
  return tokens
}

function theirs(texts: readonly string[], beam: number): number[][] {
  const question = {
    checkpoint: findModel(model),
    lines: texts,
    beam,
    length_power: defaultSearch.lengthPower,
  }
  return askPython(isLstm ? 'lstm_decode.py' : 'transformers_decode.py', question) as number[][]
}

function printAgreement(what: string, a: readonly number[][], b: readonly number[][]): void {
  console.log(
    `${what}: ${a.filter((tokens, i) => tokens.join() === b[i]!.join()).length} of ${a.length}`,
  )
}

async function printBleu(what: string, tokens: readonly number[][]): Promise<void> {
  const score = corpusScore(bleu, await int8.tokenizer.decode(tokens), references)
  console.log(`BLEU, ${what}: ${score.toFixed(2)}`)
}

const sample = lines.slice(0, SAMPLE)
printAgreement(
  'greedy, float32, same as PyTorch',
  await ours(fp32, sample, { beam: 1 }),
  theirs(sample, 1),
)

const batched = await ours(int8, lines)
const alone: number[][] = []
for (const line of sample) alone.push(...(await ours(int8, [line])))
printAgreement('beam 5, int8, same alone as in a batch', alone, batched)

await printBleu('beam 5, int8', batched)
await printBleu('beam 5, int8, no pruning', await ours(int8, lines, { margin: Infinity }))
await printBleu('beam 5, float32', await ours(fp32, lines))
if (!isLstm) await printBleu('beam 5, transformers', theirs(lines, 5))
await Promise.all([fp32.close(), int8.close()])
