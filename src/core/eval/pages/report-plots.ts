import { groupByLength } from '../by-length.ts'
import type { Evaluation } from '../evaluation.ts'
import { bleu } from '../metrics/bleu.ts'
import { total } from '../metrics/metric.ts'
import { countOf } from '../test-set.ts'
import { html, type Markup } from './markup.ts'
import { categoryAxis, numberAxis, plot } from './plot.ts'

export function lengthPlot(evaluation: Evaluation): Markup {
  const groups = groupByLength(evaluation)
  const series = evaluation.systems.map(({ name, counts }, look) => ({
    name,
    look,
    points: groups.map(({ indices }, x) => {
      const y = bleu.score(total(counts.bleu, indices))
      return { x, y, label: `BLEU ${y.toFixed(1)} on ${countOf(indices.length, 'line')}` }
    }),
  }))
  const lengths = groups.map(({ shortest, longest }) => [...new Set([shortest, longest])].join('–'))
  const scores = series.flatMap(({ points }) => points.map(({ y }) => y))
  return plot(
    categoryAxis(`Words in the ${evaluation.source ? 'source' : 'reference'}`, lengths),
    numberAxis('BLEU', [0, ...scores]),
    series,
  )
}

export function speedPlot({ systems }: Evaluation): Markup {
  const series = systems.flatMap(({ name, speed, bleu: y, intervals }, look) => {
    if (!speed) return []
    const x = speed.wordsPerSecond
    const label = `BLEU ${y.toFixed(1)} at ${x.toFixed(0)} words a second`
    return { name, look, points: [{ x, y, label, interval: intervals.bleu }] }
  })
  if (series.length === 0) {
    return html`<p class="note">
      A file of translations has no speed. Run models with --src and --model to see this plot.
    </p>`
  }
  const points = series.flatMap(({ points }) => points)
  return html`${plot(
      numberAxis('Source words a second', [0, ...points.map(({ x }) => x)]),
      numberAxis(
        'BLEU',
        points.flatMap(({ y, interval }) => [y, ...interval]),
      ),
      series,
    )}
    <p class="note">Up and to the right is better. Bars are 95% intervals.</p>`
}
