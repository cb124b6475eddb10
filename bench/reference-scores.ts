// Compares the scores that the diagnosis gives references with transformers', in fp32.
// npx tsx bench/reference-scores.ts SOURCE REFERENCE [MODEL]
import { readFileSync } from 'node:fs'
import { defaultSearch } from '../src/core/engine/request.ts'
import { readLines } from '../src/core/eval/test-set.ts'
import { findModel } from '../src/core/models/find-model.ts'
import { TextModel } from '../src/core/translate/text-model.ts'
import { askPython } from './python.ts'

const LINES = 100
const TOLERANCE = 0.001

const [sourcePath, referencePath, id = 'builtin'] = process.argv.slice(2)
if (sourcePath === undefined || referencePath === undefined) {
  console.error('Usage: npx tsx bench/reference-scores.ts SOURCE REFERENCE [MODEL]')
  process.exit(2)
}
const sources = readLines(readFileSync(sourcePath)).slice(0, LINES)
const references = readLines(readFileSync(referencePath)).slice(0, LINES)
const question = { checkpoint: findModel(id), sources, references }
const expected = askPython('transformers_scores.py', question) as number[][]

const model = await TextModel.open({ model: id, precision: 'fp32', threads: 1 })
const scored = await model.score(sources, references, defaultSearch)
await model.close()

const tokenGaps = scored.flatMap(({ logProbabilities }, i) =>
  logProbabilities.length === expected[i]!.length
    ? logProbabilities.map((value, token) => Math.abs(value - expected[i]![token]!))
    : Infinity,
)
const lineGaps = scored.map(({ score }, i) => {
  const sum = expected[i]!.reduce((a, b) => a + b)
  return Math.abs(score - sum / expected[i]!.length ** defaultSearch.lengthPower)
})
const [token, line] = [Math.max(...tokenGaps), Math.max(...lineGaps)]
console.log(
  `${scored.length} lines, ${tokenGaps.length} tokens. Largest gap: ` +
    `${token.toExponential(1)} for a token, ${line.toExponential(1)} for a line's score.`,
)
if (!(Math.max(token, line) <= TOLERANCE)) process.exitCode = 1
