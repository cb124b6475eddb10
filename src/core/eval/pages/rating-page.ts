import type { Evaluation } from '../evaluation.ts'
import { html, type Markup } from './markup.ts'
import { renderPage } from './page.ts'
import { ratingResults } from './rating-results.ts'
import { runRating } from './rating-script.js'
import { ratingTask } from './rating-task.ts'

const STYLE = /* CSS */ `
  progress { width: 100%; height: 0.6rem; margin-bottom: 0.75rem; accent-color: var(--accent); }
  .text { margin: 0; font-size: 1.125rem; }
  .candidate { display: flex; flex-direction: column; }
  .candidate .text { flex: 1; }
  [role='radiogroup'] { display: grid; grid-auto-flow: column; grid-auto-columns: 1fr; gap: 0.35rem; }
  .question { margin: 0.9rem 0 0.3rem; }
  .question:first-child { margin-top: 0; }
  label, button, .button {
    position: relative; padding: 0.45rem 1.1rem; border: 1px solid var(--line); border-radius: 8px;
    background: var(--surface); color: inherit; font: inherit; text-align: center; text-decoration: none; cursor: pointer;
  }
  label { padding: 0.3rem 0.1rem; line-height: 1.3; }
  label small { display: block; font-size: 0.75rem; }
  label:hover { background: var(--accent-soft); }
  label:has(:checked), .primary { background: var(--accent); border-color: var(--accent); color: var(--surface); }
  label:has(:focus-visible) { outline: 2px solid var(--accent); outline-offset: 2px; }
  input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: inherit; }
  button:disabled { opacity: 0.45; cursor: default; }
  .actions { display: flex; flex-wrap: wrap; gap: 0.5rem; margin: 0.75rem 0; }
  #stop { margin-left: auto; }
`

const SCALES = [
  {
    name: 'adequacy',
    question: 'Adequacy: how much of the meaning is there?',
    grades: ['None', 'Little', 'Much', 'Most', 'All'],
  },
  {
    name: 'fluency',
    question: 'Fluency: how good is the Vietnamese?',
    grades: ['Gibberish', 'Broken', 'Awkward', 'Good', 'Flawless'],
  },
]
const SIDES = ['A', 'B']
const PREFERENCES = [
  { value: '0', key: 'A', label: 'A is better' },
  { value: 'tie', key: '=', label: 'No difference' },
  { value: '1', key: 'B', label: 'B is better' },
]

function question(name: string, text: string, choices: typeof PREFERENCES): Markup {
  return html`<p class="question note" id="${name}-question">${text}</p>
    <div role="radiogroup" aria-labelledby="${name}-question">
      ${choices.map(
        ({ value, key, label }) =>
          html`<label
            ><input
              type="radio"
              name="${name}"
              value="${value}"
              data-key="${key.toLowerCase()}"
            />${key} <small>${label}</small></label
          >`,
      )}
    </div>`
}

function candidate(letter: string, side: number): Markup {
  const questions = SCALES.map(({ name, question: text, grades }) =>
    question(
      `${name}${side}`,
      text,
      grades.map((label, i) => ({ value: `${i + 1}`, key: `${i + 1}`, label })),
    ),
  )
  return html`<section class="card candidate" aria-label="Translation ${letter}">
    <h2>Translation ${letter}</h2>
    <p class="text" id="text${side}" lang="vi"></p>
    ${questions}
  </section>`
}

function form(hasSource: boolean, isContest: boolean): Markup {
  return html`<form id="form" autocomplete="off" hidden>
    <p class="note" id="place" role="status"></p>
    <progress id="progress" aria-labelledby="place"></progress>
    <section class="card">
      <h2>${hasSource ? 'English' : 'The meaning, as a reference translation gives it'}</h2>
      <p class="text" id="original" lang="${hasSource ? 'en' : 'vi'}"></p>
    </section>
    <div class="columns">${SIDES.slice(0, isContest ? 2 : 1).map(candidate)}</div>
    ${isContest && html`<section class="card">${question('better', 'Which would you rather use?', PREFERENCES)}</section>`}
    <div class="actions">
      <button type="button" id="back">Back</button>
      <button id="next" class="primary">Next</button>
      <button type="button" id="stop">Stop and see the results</button>
    </div>
    <p class="note">
      Keys: 1 to 5 for each grade in turn, ${isContest && 'then A, B or =, '}then Enter.
      ${isContest && 'Who wrote A and B changes at random. '}This browser keeps your progress.
    </p>
  </form>`
}

function results(isContest: boolean): Markup {
  const headings = [
    'Lines',
    'Adequacy',
    'Fluency',
    ...(isContest ? ['Won', 'Tied', 'Lost', 'p'] : []),
  ]
  return html`<section class="card" id="results" hidden>
    <h2>Results</h2>
    <div class="scrolls" tabindex="0">
      <table>
        <thead>
          <tr>
            <th>System</th>
            ${headings.map((heading) => html`<th class="numeric">${heading}</th>`)}
          </tr>
        </thead>
        <tbody id="tallies"></tbody>
      </table>
    </div>
    <p class="note">
      Adequacy and fluency are means, from 1 to 5.
      ${isContest && 'p is how often luck would split wins and losses this unevenly: from 0.05 up, rate more lines before choosing.'}
    </p>
    <div class="actions">
      <a class="button primary" id="export" download="ratings.json">Export the ratings</a>
      <button type="button" id="restart">Start again</button>
    </div>
  </section>`
}

export function ratingPage(evaluation: Evaluation, mostLines: number): string {
  const task = ratingTask(evaluation, evaluation.systems, mostLines)
  const isContest = task.systems.length > 1
  // With no `<`, the text cannot end the script.
  const data = JSON.stringify(task).replaceAll('<', '\\u003c')
  return renderPage({
    title: 'Rate the translations',
    style: STYLE,
    body: html`<noscript
        ><p class="card warning">Rating needs JavaScript. Open this file in a browser.</p></noscript
      >
      <p class="card warning" id="unsaved" hidden>
        This browser does not let the page keep your progress. Export the ratings before you close
        it.
      </p>
      ${form(evaluation.source !== undefined, isContest)} ${results(isContest)}`,
    // HTML reads every line end as a line feed, and the policy's hash must match what it reads.
    script: `(${runRating.toString()})(${data}, ${ratingResults.toString()})`.replaceAll(
      '\r\n',
      '\n',
    ),
  })
}
