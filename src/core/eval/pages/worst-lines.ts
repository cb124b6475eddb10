import { differences } from '../../text/differences.ts'
import type { Finding } from '../diagnose.ts'
import type { Evaluation, ScoredSystem } from '../evaluation.ts'
import { chrf } from '../metrics/chrf.ts'
import { type Content, html, type Markup } from './markup.ts'

const SHOWN = 20

export const WORST_LINES_STYLE = /* CSS */ `
  article { padding: 0.6rem 0; border-top: 1px solid var(--line); break-inside: avoid; }
  dl { display: grid; grid-template-columns: 5.5rem 1fr; gap: 0.2rem 0.5rem; margin: 0; align-items: baseline; }
  dd { margin: 0; }
  /* A line under or through a word would hide its accents. */
  del, ins { border-radius: 3px; text-decoration: none; }
  del { background: var(--danger-soft); }
  ins { background: var(--accent-soft); }
  summary h2 { display: inline; }
`

const deleted = (text: string): Markup => html`<del>${text}</del>`
const inserted = (text: string): Markup => html`<ins>${text}</ins>`

function row(label: string, language: string, text: Content): Markup {
  // prettier-ignore
  return html`<dt class="note">${label}</dt><dd class="text" lang="${language}">${text}</dd>`
}

function blame({ fault, outputScore, referenceScore }: Finding): string {
  if (fault === 'none') return ' · the bare model wrote the reference'
  return ` · ${fault} error: the model scores the reference ${referenceScore.toFixed(2)} and its own output ${outputScore.toFixed(2)}`
}

/** By chrF++, which unlike BLEU means something for a single line. */
export function worstLines(
  { source, reference }: Evaluation,
  system: ScoredSystem,
  isOpen: boolean,
): Markup {
  const findings = new Map(system.diagnosis?.findings.map((finding) => [finding.line - 1, finding]))
  const worst = system.counts.chrf
    .map((counts, i) => ({ i, score: chrf.score(counts) }))
    .filter(({ i }) => system.lines[i]!.trim() !== reference.lines[i]!.trim())
    .sort((a, b) => a.score - b.score)
    .slice(0, SHOWN)

  const articles = worst.map(({ i, score }) => {
    const pieces = differences(system.lines[i]!, reference.lines[i]!)
    const finding = findings.get(i)
    return html`<article>
      <p class="note">Line ${i + 1} · chrF++ ${score.toFixed(1)}${finding && blame(finding)}</p>
      <dl>
        ${source && row('Source', 'en', source.lines[i])}
        ${row(
          'Output',
          'vi',
          pieces.output.map((text, n) => (n % 2 ? deleted(text) : text)),
        )}
        ${row(
          'Reference',
          'vi',
          pieces.reference.map((text, n) => (n % 2 ? inserted(text) : text)),
        )}
      </dl>
    </article>`
  })
  const key = html`Marked: words ${deleted('only in the output')} and
  ${inserted('only in the reference')}, at that place. A different wording may still be right.`
  return html`<details class="card" ${isOpen && 'open'}>
    <summary><h2>Worst lines of ${system.name}</h2></summary>
    <p class="note">${worst.length > 0 ? key : 'Every line equals the reference.'}</p>
    ${articles}
  </details>`
}
