import { createHash } from 'node:crypto'
import { html, type Markup } from './markup.ts'

export interface Page {
  readonly title: string
  readonly style: string
  readonly body: Markup
  readonly script?: string
}

const BASE_STYLE = /* CSS */ `
  :root {
    color-scheme: light dark;
    --canvas: light-dark(#f6f5f1, #171a19);
    --surface: light-dark(#fff, #1f2322);
    --line: light-dark(#dcdad2, #38403d);
    --ink: light-dark(#1c2220, #e7eae7);
    --muted: light-dark(#5d6662, #a0aaa5);
    --accent: light-dark(#0e6e5e, #66cbb3);
    --accent-soft: light-dark(#d6ece3, #1f4238);
    --caution-soft: light-dark(#fcf3df, #352c1a);
    --danger-soft: light-dark(#fbdfda, #552a26);
  }
  * { box-sizing: border-box; }
  [hidden] { display: none !important; }
  body {
    max-width: 66rem; margin: 0 auto; padding: 1.5rem 1rem 3rem;
    background: var(--canvas); color: var(--ink);
    font: 1rem/1.55 system-ui, sans-serif; overflow-wrap: anywhere;
  }
  h1 { margin: 0 0 1rem; font-size: 1.5rem; }
  h2 { margin: 0 0 0.6rem; font-size: 1.05rem; }
  p { margin: 0.4rem 0; }
  summary { cursor: pointer; }
  .card {
    margin: 0 0 1rem; padding: 1rem 1.25rem; min-width: 0;
    background: var(--surface); border: 1px solid var(--line); border-radius: 12px;
  }
  .columns { display: grid; gap: 0 1rem; grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr)); }
  .note { color: var(--muted); font-size: 0.875rem; }
  .warning { background: var(--caution-soft); }
  .text { white-space: pre-wrap; unicode-bidi: isolate; }
  .text:empty::before { content: '(empty)'; color: var(--muted); font-style: italic; }
  .scrolls { overflow-x: auto; }
  table { width: 100%; margin-bottom: 0.4rem; border-collapse: collapse; white-space: nowrap; }
  th, td { padding: 0.4rem 1.25rem 0.4rem 0; border-bottom: 1px solid var(--line); text-align: left; }
  th { color: var(--muted); font-size: 0.875rem; font-weight: 600; }
  td:first-child { min-width: 9rem; white-space: normal; }
  .numeric { text-align: right; font-variant-numeric: tabular-nums; }
`

/** One file that needs nothing else. Its policy lets it load nothing, and run only `script`. */
export function renderPage({ title, style, body, script }: Page): string {
  const allowed = script
    ? `'sha256-${createHash('sha256').update(script).digest('base64')}'`
    : "'none'"
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src ${allowed}`
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${policy}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title} · Dịch</title>
        ${{ html: `<style>${BASE_STYLE}${style}</style>` }}
      </head>
      <body>
        <main>
          <h1>${title}</h1>
          ${body}
        </main>
        ${script && { html: `<script>${script}</script>` }}
      </body>
    </html>`.html
}
