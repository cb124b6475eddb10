// Compares a device's translations with those of the CPU's float32 graphs, on the model alone.
// npx tsx bench/agreement.ts SOURCE REFERENCE [--device NAME] [--with JSON] [--model ID] [--beam N] [--lines N]
import { parseArgs } from 'node:util'
import { defaultSearch } from '../src/core/engine/request.ts'
import { bleu } from '../src/core/eval/metrics/bleu.ts'
import { corpusScore } from '../src/core/eval/metrics/metric.ts'
import { type Output, TextModel } from '../src/core/translate/text-model.ts'
import { linesOf } from './lines.ts'
import { closeOnDevice, deviceFlags, openOnDevice } from './open-on-device.ts'

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ...deviceFlags,
    model: { type: 'string', default: 'builtin' },
    beam: { type: 'string', default: '5' },
    lines: { type: 'string', default: '200' },
  },
})
const [lines, references] = positionals.map((path) => linesOf(path).slice(0, Number(flags.lines)))

async function translate(model: TextModel): Promise<Output[]> {
  const { device } = model
  const prompts = (await model.tokenizer.encode(lines!)).map((source) => ({ source }))
  const outputs: Output[] = []
  const settings = { ...defaultSearch, beam: Number(flags.beam) }
  await model.decode(prompts, settings, (i, [best]) => (outputs[i] = best!))
  await closeOnDevice(model, device)
  return outputs
}

const found = await translate(await openOnDevice(flags.model, flags))
const exact = await translate(await TextModel.open({ model: flags.model, precision: 'fp32' }))
const same = found.filter(({ tokens }, i) => tokens.join() === exact[i]!.tokens.join())
const [ours, theirs] = [found, exact].map((outputs) =>
  corpusScore(
    bleu,
    outputs.map(({ text }) => text),
    references!,
  ).toFixed(2),
)
console.log(
  `${flags.model}, beam ${flags.beam}, ${flags.device} ${flags.with}: the same tokens on ${same.length} of ${found.length}; BLEU ${ours!} against ${theirs!}`,
)
