// Measures the glossary, the flags, and how fast the aids answer.
// npx tsx bench/aids.ts SOURCE REFERENCE
import { bleu } from '../src/core/eval/metrics/bleu.ts'
import { corpusScore } from '../src/core/eval/metrics/metric.ts'
import { metrics } from '../src/core/eval/metrics/metrics.ts'
import { contains, matchRanges, slice } from '../src/core/text/range.ts'
import { best } from '../src/core/text/sorted-ranges.ts'
import { buildGlossary, type Term } from '../src/core/translate/glossary/glossary.ts'
import { buildMemory } from '../src/core/translate/memory/memory.ts'
import type { TranslateOptions, Translation } from '../src/core/translate/translation.ts'
import { Translator } from '../src/core/translate/translator.ts'
import { linesOf } from './lines.ts'

const SAMPLE = 200
const TURN = 50
const [sources, references] = process.argv.slice(2, 4).map(linesOf) as [string[], string[]]
const translator = await Translator.open({ model: 'builtin' })
const translate = (lines: readonly string[], options?: TranslateOptions): Promise<Translation[]> =>
  translator.translate(
    lines.map((text) => ({ text })),
    options,
  )
const textsOf = (translations: readonly Translation[]): string[] =>
  translations.map(({ text }) => text)

/** The line's longest lower-case word that aligns to two or three syllables of its reference. */
async function termOf(source: string, reference: string): Promise<Term | undefined> {
  const links = (await translator.align(source, reference)).filter(({ weight }) => weight > 0.5)
  const terms = matchRanges(source, /(?<= )[a-z]{5,}(?=[ ,.])/g).flatMap((word) => {
    const own = links.filter((link) => contains(word, link.source))
    if (own.length < 2 || own.length > 3) return []
    const vietnamese = reference.slice(own[0]!.target.start, own.at(-1)!.target.end)
    return vietnamese.split(' ').length === own.length
      ? [{ english: slice(source, word), vietnamese }]
      : []
  })
  return best(terms, ({ english }) => english.length)
}

async function measureGlossary(plain: readonly Translation[]): Promise<void> {
  const rows: { line: number; term: string; text: string }[] = []
  for (let line = 0; line < sources.length && rows.length < SAMPLE; line++) {
    const term = await termOf(sources[line]!, references[line]!)
    if (!term) continue
    const [result] = await translate([sources[line]!], { glossary: buildGlossary([term]) })
    rows.push({ line, term: term.vietnamese.toLowerCase(), text: result!.text })
  }
  const wanted = rows.map(({ line }) => references[line]!)
  for (const [name, texts] of [
    ['without', rows.map(({ line }) => plain[line]!.text)],
    ['with', rows.map(({ text }) => text)],
  ] as const) {
    const present = rows.filter(({ term }, i) => texts[i]!.toLowerCase().includes(term)).length
    console.log(
      `${name} the glossary: ${present} of ${rows.length} terms, BLEU ${corpusScore(bleu, texts, wanted).toFixed(2)}`,
    )
  }
}

function measureFlags(plain: readonly Translation[]): void {
  for (const flagged of [true, false]) {
    const isIn = (_: unknown, i: number): boolean =>
      plain[i]!.sentences.some(({ flags }) => flags.length > 0) === flagged
    const texts = textsOf(plain).filter(isIn)
    const chrf = texts.length > 0 ? corpusScore(metrics.chrf, texts, references.filter(isIn)) : NaN
    console.log(
      `${flagged ? 'flagged' : 'other'} lines: ${((100 * texts.length) / plain.length).toFixed(1)}%, chrF++ ${chrf.toFixed(1)}`,
    )
  }
}

async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now()
  await work()
  return performance.now() - started
}

async function measureSpeed(): Promise<void> {
  const asks = {
    alternatives: { alternatives: 4 },
    completion: {},
    'other words': { alternatives: 5, diverge: true },
  }
  for (const [name, options] of Object.entries(asks)) {
    const times: number[] = []
    for (const [i, line] of sources.slice(0, 40).entries()) {
      const prefix = name === 'alternatives' ? '' : references[i]!.split(' ', 4).join(' ')
      times.push(await milliseconds(() => translate([line], { ...options, prefix })))
    }
    times.sort((a, b) => a - b)
    console.log(
      `${name}: median ${times[20]!.toFixed(0)} ms, slowest ${times.at(-1)!.toFixed(0)} ms`,
    )
  }
  // Entries begin with the text's own words, so lookups go as deep as real ones would.
  const words = sources.join(' ').split(' ')
  const entries = (length: number): Term[] =>
    Array.from({ length }, (_, i) => ({
      english: `${words[i % words.length]!} entry${i}`,
      vietnamese: 'mục',
    }))
  const aids = {
    nothing: {},
    '50,000 terms': { glossary: buildGlossary(entries(50_000)) },
    '500,000 corrections': { memory: buildMemory(entries(500_000)) },
  }
  // Short turns, so that the machine's slow moments fall on all alike.
  const totals = new Map<string, number>()
  for (let start = 0; start < sources.length; start += TURN) {
    for (const [name, options] of Object.entries(aids)) {
      const taken = await milliseconds(() => translate(sources.slice(start, start + TURN), options))
      totals.set(name, (totals.get(name) ?? 0) + taken)
    }
  }
  for (const [name, total] of totals) console.log(`all lines with ${name}: ${total.toFixed(0)} ms`)
}

const plain = await translate(sources)
measureFlags(plain)
await measureGlossary(plain)
await measureSpeed()
await translator.close()
