import { html, type Markup } from './markup.ts'

export interface Axis {
  readonly title: string
  readonly from: number
  readonly to: number
  readonly ticks: readonly { readonly at: number; readonly label: string }[]
}

export interface Point {
  readonly x: number
  readonly y: number
  readonly interval?: readonly [number, number]
  readonly label: string
}

export interface Series {
  readonly name: string
  /** Picks the colour and the marker, so that a system looks the same in every plot. */
  readonly look: number
  readonly points: readonly Point[]
}

const [WIDTH, HEIGHT] = [480, 290]
const AREA = { left: 48, right: WIDTH - 16, top: 10, bottom: HEIGHT - 46 }
const COLOURS = ['#12917b', '#d9730d', '#4a7fdc', '#c4529c', '#8c8c3a', '#8a68d6', '#d1483c']
const MARKERS = [
  'M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0',
  'M-4.5-4.5h9v9h-9z',
  'M0-6l6 11h-12z',
  'M0-6l6 6-6 6-6-6z',
]

export const PLOT_STYLE = /* CSS */ `
  .plot { display: block; width: 100%; max-width: 40rem; font-size: 12px; }
  .plot text { fill: var(--muted); text-anchor: middle; dominant-baseline: middle; }
  .plot .grid { stroke: var(--line); }
  .legend { display: flex; flex-wrap: wrap; gap: 0 1.25rem; font-size: 0.875rem; }
`

/** An axis with round ticks that covers `values`. */
export function numberAxis(title: string, values: readonly number[]): Axis {
  const [least, most] = [Math.min(...values), Math.max(...values)]
  const rough = Math.max(most - least, 2) / 5
  const power = 10 ** Math.floor(Math.log10(rough))
  const step = [1, 2, 5, 10].find((factor) => factor * power >= rough)! * power
  const first = Math.floor(least / step)
  const last = Math.max(first + 1, Math.ceil(most / step))
  const ticks = Array.from({ length: last - first + 1 }, (_, i) => {
    const at = (first + i) * step
    return { at, label: at.toFixed(step < 1 ? 1 : 0) }
  })
  return { title, from: first * step, to: last * step, ticks }
}

export function categoryAxis(title: string, labels: readonly string[]): Axis {
  return {
    title,
    from: -0.5,
    to: labels.length - 0.5,
    ticks: labels.map((label, at) => ({ at, label })),
  }
}

const colourOf = (look: number): string => COLOURS[look % COLOURS.length]!

function marker(look: number, x: string, y: string, label: string): Markup {
  const shape = MARKERS[look % MARKERS.length]
  return html`<path d="${shape}" transform="translate(${x} ${y})" fill="${colourOf(look)}"
    ><title>${label}</title></path
  >`
}

export function plot(across: Axis, up: Axis, series: readonly Series[]): Markup {
  const place =
    ({ from, to }: Axis, start: number, end: number) =>
    (value: number) =>
      (start + ((value - from) / (to - from)) * (end - start)).toFixed(1)
  const xOf = place(across, AREA.left, AREA.right)
  const yOf = place(up, AREA.bottom, AREA.top)

  function draw({ name, look, points }: Series): Markup {
    const line = points.map(({ x, y }, i) => `${i === 0 ? 'M' : 'L'}${xOf(x)} ${yOf(y)}`)
    const whiskers = points.map(({ x, interval }) =>
      interval ? `M${xOf(x)} ${yOf(interval[0])}V${yOf(interval[1])}` : '',
    )
    return html`<path
        d="${[line, whiskers]}"
        fill="none"
        stroke="${colourOf(look)}"
        stroke-width="2"
      />
      ${points.map(({ x, y, label }) => marker(look, xOf(x), yOf(y), `${name}: ${label}`))}`
  }

  const grid = up.ticks.map(({ at }) => `M${AREA.left} ${yOf(at)}H${AREA.right}`)
  return html`<svg
      class="plot"
      viewBox="0 0 ${WIDTH} ${HEIGHT}"
      role="img"
      aria-label="${up.title} by ${across.title}"
    >
      <path class="grid" d="${grid}" />
      ${up.ticks.map(({ at, label }) => html`<text x="${AREA.left - 15}" y="${yOf(at)}">${label}</text>`)}
      ${across.ticks.map(({ at, label }) => html`<text x="${xOf(at)}" y="${AREA.bottom + 14}">${label}</text>`)}
      <text x="${(AREA.left + AREA.right) / 2}" y="${HEIGHT - 10}">${across.title}</text>
      <text transform="translate(8 ${(AREA.top + AREA.bottom) / 2}) rotate(-90)">${up.title}</text>
      ${series.map(draw)}
    </svg>
    <p class="legend">
      ${series.map(({ name, look }) => html`<span><svg width="14" height="12" aria-hidden="true">${marker(look, '6', '6', name)}</svg> ${name}</span>`)}
    </p>`
}
