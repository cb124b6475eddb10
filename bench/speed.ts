// Times Dịch beside CTranslate2 int8: the same checkpoint, text, beam and cores, in one run.
// npm run bench -- [--source FILE [--reference FILE]] [--model ID|FOLDER] [--rounds N]
import { parseArgs } from 'node:util'
import { bleu } from '../src/core/eval/metrics/bleu.ts'
import { corpusScore } from '../src/core/eval/metrics/metric.ts'
import { linesOf } from './lines.ts'
import { askCTranslate2, fastestSettings, prepareCTranslate2 } from './speed/ctranslate2.ts'
import { oneByOne, wholeProcess } from './speed/dich.ts'
import { sentencesOfTheManual } from './speed/manual.ts'
import { inTurn, printComparison, printMachine } from './speed/timing.ts'

const DOCUMENT_LINES = 1000
const SINGLE_LINES = 100

const { values: flags } = parseArgs({
  options: {
    source: { type: 'string' },
    reference: { type: 'string' },
    model: { type: 'string', default: 'builtin' },
    rounds: { type: 'string', default: '5' },
  },
})

const { model } = flags
const rounds = Number(flags.rounds)
const lines = (flags.source ? linesOf(flags.source) : await sentencesOfTheManual()).slice(
  0,
  DOCUMENT_LINES,
)

const common = await prepareCTranslate2(model)
wholeProcess(model, ['Convert the model before any clock starts.'])
printMachine(model)

const single = { ...common, task: 'sentences', lines: lines.slice(0, SINGLE_LINES) }
const singleSettings = fastestSettings(single, [0])
const latency = await inTurn(
  () => oneByOne(model, single.lines),
  () => askCTranslate2({ ...single, ...singleSettings }),
  rounds,
)
printComparison(
  `One sentence, warm ${JSON.stringify(singleSettings)}`,
  latency,
  single.lines.length,
)

const whole = { ...common, task: 'document', warm: false, lines }
const wholeSettings = fastestSettings(whole, [128, 256, 1024])
const document = await inTurn(
  () => wholeProcess(model, lines),
  () => askCTranslate2({ ...whole, ...wholeSettings }),
  rounds,
)
printComparison(
  `${lines.length} lines, our whole process ${JSON.stringify(wholeSettings)}`,
  document,
)

if (flags.reference) {
  const references = linesOf(flags.reference).slice(0, DOCUMENT_LINES)
  const [ours, theirs] = [document.ours, document.theirs].map(([first]) =>
    corpusScore(bleu, first!.outputs, references).toFixed(2),
  )
  console.log(`  BLEU         ${ours!} against ${theirs!}`)
}
