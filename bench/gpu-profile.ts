// Where a decoding step's time goes on WebGPU: the host's share, and each shader's. On a software
// adapter the counts hold, and the shaders' times mean nothing.
// npx tsx bench/gpu-profile.ts [--model FOLDER] [--lines N] [--steps N] [--with JSON]
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import type { InferenceSession } from 'onnxruntime-node'
import { TRIAL_SENTENCES } from '../src/core/devices/trial.ts'
import { type Device, devices } from '../src/core/engine/device.ts'
import { defaultSearch } from '../src/core/engine/request.ts'
import { ort } from '../src/core/engine/runtime.ts'
import { TextModel } from '../src/core/translate/text-model.ts'
import { nllbSizeCheckpoint } from './nllb-size.ts'
import { deviceFlags } from './open-on-device.ts'

/** Of the runtime's trace, in microseconds. Shaders have the category `Api`. */
interface TraceEvent {
  readonly cat: string
  readonly name: string
  readonly ts: number
  readonly dur: number
}

const { values: flags } = parseArgs({
  options: {
    with: deviceFlags.with,
    model: { type: 'string' },
    lines: { type: 'string', default: '1' },
    steps: { type: 'string', default: '20' },
  },
})
const [lines, steps] = [Number(flags.lines), Number(flags.steps)]
/** These have one hypothesis a sentence, or compile shaders. */
const FIRST_STEPS = 2

const folder = mkdtempSync(join(tmpdir(), 'dich-profile-'))
const sessions: InferenceSession[] = []
const create = ort.InferenceSession.create.bind(ort.InferenceSession)
ort.InferenceSession.create = (async (path: string, options: InferenceSession.SessionOptions) => {
  if (!path.endsWith('step.onnx')) return create(path, options)
  const profileFilePrefix = join(folder, String(sessions.length))
  sessions.push(await create(path, { ...options, enableProfiling: true, profileFilePrefix }))
  return sessions.at(-1)!
}) as typeof create

const device = { ...devices.webgpu, ...(JSON.parse(flags.with) as Partial<Device>) }
const model = await TextModel.open({ model: flags.model ?? nllbSizeCheckpoint(), device })
const [source] = await model.tokenizer.encode([TRIAL_SENTENCES.slice(-2).join(' ')])
const prompts = Array.from({ length: lines }, () => ({
  source: source!,
  length: FIRST_STEPS + steps,
}))
await model.decode(prompts, { ...defaultSearch, margin: Infinity }, () => undefined)
for (const session of sessions) session.endProfiling()
await model.close()

const runsOf = (trace: TraceEvent[]): TraceEvent[] =>
  trace.filter(({ name }) => name === 'model_run')
const [busiest] = readdirSync(folder)
  .map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')) as TraceEvent[])
  .sort((a, b) => runsOf(b).length - runsOf(a).length)
rmSync(folder, { recursive: true })

const runs = runsOf(busiest!).slice(-steps)
const events = busiest!.filter(({ ts }) => ts >= runs[0]!.ts)

function print(title: string, those: readonly TraceEvent[]): void {
  const ms = those.reduce((sum, { dur }) => sum + dur, 0) / 1000 / steps
  const count = (those.length / steps).toFixed(0)
  console.log(`${title.padEnd(36)}${count.padStart(5)}${ms.toFixed(2).padStart(12)} ms`)
}
const shaders = events.filter(({ cat }) => cat === 'Api')
const shaderOf = ({ name }: TraceEvent): string => name.split('&').at(-1)!
print(`A step of ${lines} at once`, runs)
print(
  'Operators, on the host',
  events.filter(({ cat }) => cat === 'Node'),
)
print('Shaders, on the GPU', shaders)
for (const name of [...new Set(shaders.map(shaderOf))].sort())
  print(
    `  ${name}`,
    shaders.filter((event) => shaderOf(event) === name),
  )
