import { defaultSearch, type SearchSettings } from '../engine/request.ts'
import type { Tokens } from '../models/tokenizer.ts'
import { plainEdits } from '../text/punctuation.ts'
import { splitSentences } from '../text/sentences.ts'
import { splice } from '../text/splice.ts'
import { MOST_TOKENS } from '../translate/sentence/translate-clause.ts'
import type { Output, TextModel } from '../translate/text-model.ts'
import { corpusScore } from './metrics/metric.ts'
import { type ByMetric, byMetric } from './metrics/metrics.ts'
import { seededRandom, shuffled } from './random.ts'

/** `search`: the model prefers the reference, and the search missed it. `model`: it does not. */
export type Fault = 'none' | 'search' | 'model'

export interface Finding {
  /** Counted from 1. */
  readonly line: number
  readonly fault: Fault
  /** The search's own result, before the pipeline's checks and repairs. */
  readonly output: string
  readonly outputScore: number
  readonly referenceScore: number
}

/** What one width of beam made of the lines. */
export interface SearchOutcome extends ByMetric<number> {
  readonly beam: number
  readonly exact: number
  readonly searchErrors: number
  readonly modelErrors: number
}

export interface Diagnosis extends SearchOutcome {
  readonly lines: number
  readonly wider: SearchOutcome & {
    readonly changed: number
    /** Changed to an output that the model scores higher. */
    readonly improved: number
  }
  readonly findings: readonly Finding[]
}

export interface DiagnoseOptions {
  readonly beam: number
  readonly mostLines: number
  readonly onProgress?: (done: number, total: number) => void
}

interface Pair {
  readonly line: number
  readonly source: string
  readonly reference: string
  readonly tokens: Tokens
}

const WIDER = 4
const MOST_REFERENCE_TOKENS = 256

/** Curly quotes and the like are the pipeline's work: the model neither reads nor writes them. */
const plain = (text: string): string => splice(text, plainEdits(text)).trim()

/** The lines that the model is asked to translate in one piece: single sentences, not too long. */
async function wholeSentences(
  model: TextModel,
  sources: readonly string[],
  references: readonly string[],
): Promise<Pair[]> {
  const pairs = sources.flatMap((source, i) =>
    splitSentences(source).length === 1
      ? { line: i + 1, source: plain(source), reference: plain(references[i]!) }
      : [],
  )
  const from = await model.tokenizer.encode(pairs.map(({ source }) => source))
  const to = await model.tokenizer.encode(
    pairs.map(({ reference }) => reference),
    'target',
  )
  const fits = ({ ids }: Tokens, most: number): boolean =>
    ids.length > 0 && ids.length <= most && !ids.includes(model.converted.framing.end)
  return pairs.flatMap((pair, i) =>
    fits(from[i]!, MOST_TOKENS) && fits(to[i]!, MOST_REFERENCE_TOKENS)
      ? { ...pair, tokens: from[i]! }
      : [],
  )
}

function faultOf(output: Output, reference: Output): Fault {
  if (output.text === reference.text || output.tokens.join() === reference.tokens.join())
    return 'none'
  return reference.score > output.score ? 'search' : 'model'
}

function outcomeOf(
  beam: number,
  outputs: readonly Output[],
  references: readonly Output[],
): SearchOutcome {
  const faults = outputs.map((output, i) => faultOf(output, references[i]!))
  const count = (fault: Fault): number => faults.filter((other) => other === fault).length
  const texts = (list: readonly Output[]): string[] => list.map(({ text }) => text)
  return {
    beam,
    exact: count('none'),
    searchErrors: count('search'),
    modelErrors: count('model'),
    ...byMetric((metric) => corpusScore(metric, texts(outputs), texts(references))),
  }
}

/** Asks whether the search or the model is to blame, on a sample. Undefined if no line suits. */
export async function diagnose(
  model: TextModel,
  sources: readonly string[],
  references: readonly string[],
  { beam, mostLines, onProgress }: DiagnoseOptions,
): Promise<Diagnosis | undefined> {
  const pairs = shuffled(await wholeSentences(model, sources, references), seededRandom(1))
    .slice(0, mostLines)
    .sort((a, b) => a.line - b.line)
  if (pairs.length === 0) return undefined

  let done = 0
  async function search(settings: SearchSettings): Promise<Output[]> {
    const best: Output[] = []
    await model.decode(
      pairs.map(({ tokens }) => ({ source: tokens })),
      settings,
      (i, [output]) => {
        best[i] = output!
        onProgress?.(++done, 2 * pairs.length)
      },
    )
    return best
  }
  const settings = { ...defaultSearch, beam }
  const outputs = await search(settings)
  const widerOutputs = await search({ ...settings, beam: WIDER * beam })
  const scored = await model.score(
    pairs.map(({ source }) => source),
    pairs.map(({ reference }) => reference),
    settings,
  )
  const gains = widerOutputs.flatMap(({ text, score }, i) =>
    text === outputs[i]!.text ? [] : score - outputs[i]!.score,
  )

  return {
    lines: pairs.length,
    ...outcomeOf(beam, outputs, scored),
    wider: {
      ...outcomeOf(WIDER * beam, widerOutputs, scored),
      changed: gains.length,
      improved: gains.filter((gain) => gain > 0).length,
    },
    findings: outputs.map((output, i) => ({
      line: pairs[i]!.line,
      fault: faultOf(output, scored[i]!),
      output: output.text,
      outputScore: output.score,
      referenceScore: scored[i]!.score,
    })),
  }
}
