// Times the engine on a GPU beside `transformers` in float16, on random weights of NLLB's size.
// Every output is as long as the mean reference, and pruning is off, as the scores mean nothing.
// npm run bench -- --device webgpu|cuda|dml [--source FILE --reference FILE] [--model FOLDER]
//   [--lines N] [--rounds N] [--with JSON] [--only dich|transformers]
import { parseArgs } from 'node:util'
import { defaultSearch } from '../src/core/engine/request.ts'
import { TextModel } from '../src/core/translate/text-model.ts'
import { linesOf } from './lines.ts'
import { nllbSizeCheckpoint } from './nllb-size.ts'
import { closeOnDevice, deviceFlags, openOnDevice } from './open-on-device.ts'
import { askPython, preparePython } from './python.ts'
import { sentencesOfTheManual } from './speed/manual.ts'
import { printMachine } from './speed/timing.ts'

const USUAL_LENGTH = 40
const { values: flags } = parseArgs({
  options: {
    ...deviceFlags,
    source: { type: 'string' },
    reference: { type: 'string' },
    model: { type: 'string' },
    lines: { type: 'string', default: '128' },
    rounds: { type: 'string', default: '3' },
    only: { type: 'string' },
  },
})

async function meanLength(texts: readonly string[]): Promise<number> {
  const model = await TextModel.open({ model: checkpoint })
  const encoded = await model.tokenizer.encode(texts)
  await model.close()
  return Math.round(encoded.reduce((sum, { ids }) => sum + ids.length, 0) / texts.length)
}

preparePython()
const checkpoint = flags.model ?? nllbSizeCheckpoint()
const [count, rounds] = [Number(flags.lines), Number(flags.rounds)]
const lines = (flags.source ? linesOf(flags.source) : await sentencesOfTheManual()).slice(0, count)
const length = flags.reference
  ? await meanLength(linesOf(flags.reference).slice(0, count))
  : USUAL_LENGTH
const cases = [lines.slice(0, 1), lines]

/** For each case, the seconds of each round, after one that is not timed. */
async function dich(): Promise<number[][]> {
  const model = await openOnDevice(checkpoint, flags)
  const { device } = model
  async function once(texts: readonly string[]): Promise<number> {
    const started = performance.now()
    const prompts = (await model.tokenizer.encode(texts)).map((source) => ({ source, length }))
    await model.decode(prompts, { ...defaultSearch, margin: Infinity }, () => undefined)
    return (performance.now() - started) / 1000
  }
  const seconds: number[][] = []
  for (const texts of cases) {
    const each: number[] = []
    while (each.length <= rounds) each.push(await once(texts))
    console.error(`  dich, first seconds for ${texts.length}: ${each[0]!.toFixed(2)}`)
    seconds.push(each.slice(1))
  }
  await closeOnDevice(model, device)
  return seconds
}

function transformers(): number[][] {
  const question = { checkpoint, cases, length, rounds, beam: defaultSearch.beam }
  return askPython('transformers_gpu.py', question) as number[][]
}

printMachine(`${flags.device} ${flags.with}, ${length} tokens a line`)
const medians: number[][] = []
for (const [name, side] of Object.entries({ dich, transformers })) {
  if (name !== (flags.only ?? name)) continue
  const timings = (await side()).map((seconds) =>
    seconds.map((s) => Math.round(1000 * s)).sort((a, b) => a - b),
  )
  medians.push(timings.map((ms) => ms[ms.length >> 1]!))
  timings.forEach((ms, i) =>
    console.log(
      `  ${name}, ${cases[i]!.length} at once: ${ms[ms.length >> 1]!} ms (${ms[0]!}–${ms.at(-1)!})`,
    ),
  )
}
const [ours, theirs] = medians
theirs?.forEach((ms, i) =>
  console.log(`  ratio, ${cases[i]!.length} at once: ${(ms / ours![i]!).toFixed(2)}×`),
)
