import { bleuBands } from '../bleu-bands.ts'
import type { Evaluation } from '../evaluation.ts'
import { type Column, type Section, signatures, summarise } from '../summary.ts'
import { html, type Markup } from './markup.ts'
import { renderPage } from './page.ts'
import { PLOT_STYLE } from './plot.ts'
import { lengthPlot, speedPlot } from './report-plots.ts'
import { WORST_LINES_STYLE, worstLines } from './worst-lines.ts'

const BANDS: Section = {
  title: 'What a BLEU score means',
  columns: [
    { heading: 'BLEU', isNumeric: false, cells: bleuBands.map(({ range }) => range) },
    { heading: 'As a rule', isNumeric: false, cells: bleuBands.map(({ meaning }) => meaning) },
  ],
  notes: [
    'The bands are a rough guide. Scores compare only on the same test set, with the same signature.',
    ...signatures,
  ],
}

function card(title: string, content: Markup): Markup {
  return html`<section class="card">
    <h2>${title}</h2>
    ${content}
  </section>`
}

function tableCard({ title, columns, notes }: Section): Markup {
  const kind = ({ isNumeric }: Column): string => (isNumeric ? 'numeric' : '')
  const rows = columns[0]!.cells.map(
    (_, i) =>
      html`<tr>
        ${columns.map((column) => html`<td class="${kind(column)}">${column.cells[i]}</td>`)}
      </tr>`,
  )
  return card(
    title,
    html`<div class="scrolls" tabindex="0">
        <table>
          <tr>
            ${columns.map((column) => html`<th class="${kind(column)}">${column.heading}</th>`)}
          </tr>
          ${rows}
        </table>
      </div>
      ${notes.map((note) => html`<p class="note">${note}</p>`)}`,
  )
}

/** The page has no script, so it reads the same in a mail viewer and on paper. */
export function reportPage(evaluation: Evaluation): string {
  return renderPage({
    title: 'Translation report',
    style: PLOT_STYLE + WORST_LINES_STYLE,
    body: html`${evaluation.warnings.map((warning) => html`<p class="card warning">${warning}</p>`)}
      ${summarise(evaluation).map(tableCard)}
      <div class="columns">
        ${card('Score by sentence length', lengthPlot(evaluation))}
        ${card('Quality against speed', speedPlot(evaluation))}
      </div>
      ${evaluation.systems.map((system, i) => worstLines(evaluation, system, i === 0))}
      ${tableCard(BANDS)}`,
  })
}
