import { type Difference, RESAMPLES, SIGNIFICANT } from './bootstrap.ts'
import type { Diagnosis, SearchOutcome } from './diagnose.ts'
import type { Evaluation, ScoredSystem } from './evaluation.ts'
import type { Metric } from './metrics/metric.ts'
import { metricIds, metrics } from './metrics/metrics.ts'
import { countOf } from './test-set.ts'

export interface Column {
  readonly heading: string
  readonly isNumeric: boolean
  readonly cells: readonly string[]
}

/** A table and what it means, in the words that the terminal and the report share. */
export interface Section {
  readonly title: string
  readonly columns: readonly Column[]
  readonly notes: readonly string[]
}

type ColumnOf<Row> = (heading: string, cellOf: (row: Row) => string, isNumeric?: boolean) => Column

function columnsOver<Row>(rows: readonly Row[]): ColumnOf<Row> {
  return (heading, cellOf, isNumeric = true) => ({
    heading,
    isNumeric,
    cells: rows.map(cellOf),
  })
}

const signed = (value: number): string => `${value < 0 ? '−' : '+'}${Math.abs(value).toFixed(1)}`

function scores({ systems, reference }: Evaluation): Section {
  const column = columnsOver(systems)
  const speed = column('Words/s', ({ speed }) => speed?.wordsPerSecond.toFixed(0) ?? '')
  return {
    title: `Scores on ${reference.name}, ${countOf(reference.lines.length, 'line')}`,
    columns: [
      column('System', ({ name }) => name, false),
      ...metricIds.map((id) =>
        column(metrics[id].label, ({ intervals: { [id]: interval }, [id]: score }) => {
          return `${score.toFixed(1)} ± ${((interval[1] - interval[0]) / 2).toFixed(1)}`
        }),
      ),
      column('Length', ({ lengthRatio }) => lengthRatio.toFixed(2)),
      ...(speed.cells.some(Boolean) ? [speed] : []),
      column('What its BLEU suggests', ({ meaning }) => meaning, false),
    ],
    notes: [
      'Higher BLEU and chrF++ are better, and lower TER. Length is relative to the reference.',
      `± is half the 95% interval, from ${RESAMPLES} resamples of the lines.`,
    ],
  }
}

function verdict({ difference, p }: Difference, { isLowerBetter }: Metric): string {
  const direction = difference < 0 === isLowerBetter ? 'better' : 'worse'
  return `${signed(difference)} ${p < SIGNIFICANT ? direction : 'unclear'} (p = ${p.toFixed(3)})`
}

function comparisons([baseline, ...others]: readonly ScoredSystem[]): Section {
  const column = columnsOver(others)
  return {
    title: `Compared with ${baseline!.name}`,
    columns: [
      column('System', ({ name }) => name, false),
      ...metricIds.map((id) =>
        column(metrics[id].label, ({ comparison }) => verdict(comparison![id], metrics[id]), false),
      ),
    ],
    notes: [
      `Paired bootstrap test. From p = ${SIGNIFICANT} up, the gap may be luck in the choice of lines.`,
    ],
  }
}

function advice({ lines, wider, ...own }: Diagnosis): string[] {
  const cause =
    own.exact === lines
      ? 'There are no errors to explain.'
      : own.searchErrors > own.modelErrors
        ? 'Most errors are the search’s: try a wider beam.'
        : 'Most errors are the model’s: it prefers its wording to the reference’s.'
  return [
    cause,
    `Beam ${wider.beam} changes ${countOf(wider.changed, 'output')}, ${wider.improved} to one that the model scores higher, and BLEU by ${signed(wider.bleu - own.bleu)}.`,
  ]
}

function errors(name: string, diagnosis: Diagnosis): Section {
  const column = columnsOver<SearchOutcome>([diagnosis, diagnosis.wider])
  const share = (count: number): string =>
    `${count} (${((100 * count) / diagnosis.lines).toFixed(1)}%)`
  return {
    title: `Search or model? ${name}, ${countOf(diagnosis.lines, 'sentence')}`,
    columns: [
      column('Beam', ({ beam }) => String(beam), false),
      column('Exact', ({ exact }) => share(exact)),
      column('Search errors', ({ searchErrors }) => share(searchErrors)),
      column('Model errors', ({ modelErrors }) => share(modelErrors)),
      ...metricIds.map((id) => column(metrics[id].label, (outcome) => outcome[id].toFixed(1))),
    ],
    notes: advice(diagnosis),
  }
}

const ERROR_KINDS = [
  'In a search error, the model scores the reference above the output; in a model error, it does not.',
  'These outputs are the bare model’s, without Dịch’s checks and repairs.',
]

export function summarise(evaluation: Evaluation): Section[] {
  const { systems } = evaluation
  const diagnoses = systems.flatMap(({ name, diagnosis }) =>
    diagnosis ? errors(name, diagnosis) : [],
  )
  const last = diagnoses.pop()
  return [
    scores(evaluation),
    ...(systems.length > 1 ? [comparisons(systems)] : []),
    ...diagnoses,
    ...(last ? [{ ...last, notes: [...last.notes, ...ERROR_KINDS] }] : []),
  ]
}

export const signatures = Object.values(metrics).map(
  ({ label, signature }) => `${label}|${signature}`,
)
