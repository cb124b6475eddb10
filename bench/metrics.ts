// Compares our metrics with sacreBLEU's, in value and in processor time. Needs sacrebleu 2.6.
//   npx tsx bench/metrics.ts REFERENCE [OUTPUT]   without OUTPUT, scores a damaged reference
//   npx tsx bench/metrics.ts                      scores seeded text
//   npx tsx bench/metrics.ts --record             rewrites the tests' fixture
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { countLines, total } from '../src/core/eval/metrics/metric.ts'
import { type ByMetric, byMetric, metricIds, metrics } from '../src/core/eval/metrics/metrics.ts'
import { seededRandom } from '../src/core/eval/random.ts'
import { readLines } from '../src/core/eval/test-set.ts'
import { askPython } from './python.ts'
import { type Corpus, damage, seededCorpora } from './seeded-text.ts'

type Answer = ByMetric<{ signature: string; score: number; seconds: number; lines: number[] }>

const TOLERANCE = 0.01

const askSacrebleu = (corpus: Corpus): Answer => askPython('sacrebleu_scores.py', corpus) as Answer

function compare(name: string, corpus: Corpus): void {
  const answer = askSacrebleu(corpus)
  console.log(`${name}, ${corpus.references.length} lines`)
  for (const id of metricIds) {
    const [metric, theirs] = [metrics[id], answer[id]]
    const started = process.cpuUsage()
    const lines = countLines(metric, corpus.outputs, corpus.references)
    const score = metric.score(total(lines))
    const { user, system } = process.cpuUsage(started)
    const seconds = (user + system) / 1e6
    const gap = lines.reduce(
      (most, counts, i) => Math.max(most, Math.abs(metric.score(counts) - theirs.lines[i]!)),
      Math.abs(score - theirs.score),
    )
    if (!(gap <= TOLERANCE) || metric.signature !== theirs.signature) process.exitCode = 1
    console.log(
      `  ${metric.label.padEnd(7)}${score.toFixed(4)} against ${theirs.score.toFixed(4)}; ` +
        `largest gap, lines included, ${gap.toExponential(0)}; ` +
        `${seconds.toFixed(3)} s against ${theirs.seconds.toFixed(3)} s, ${(theirs.seconds / seconds).toFixed(1)}×`,
    )
  }
}

function damaged(references: readonly string[]): string[] {
  const random = seededRandom(1)
  const words = references.flatMap((line) => line.split(' '))
  return references.map((line) => damage(line.split(' '), words, random).join(' '))
}

function record(path: string): void {
  const rounded = (score: number): number => Number(score.toFixed(4))
  const entries = Object.entries(seededCorpora()).map(([name, corpus]) => {
    const answer = askSacrebleu(corpus)
    const kept = byMetric((_, id) => {
      const { signature, score, lines } = answer[id]
      return { signature, score: rounded(score), lines: lines.map(rounded) }
    })
    return `${JSON.stringify(name)}: ${JSON.stringify(kept)}`
  })
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, `{\n${entries.join(',\n')}\n}\n`)
}

const [reference, output] = process.argv.slice(2)
if (reference === '--record') record(join(import.meta.dirname, '../test/fixtures/sacrebleu.json'))
else if (reference === undefined) {
  const corpora = Object.values(seededCorpora(4))
  compare('Seeded text', {
    outputs: corpora.flatMap(({ outputs }) => outputs),
    references: corpora.flatMap(({ references }) => references),
  })
} else {
  const references = readLines(readFileSync(reference))
  const outputs = output === undefined ? damaged(references) : readLines(readFileSync(output))
  compare(output ?? `${reference}, damaged`, { outputs, references })
}
