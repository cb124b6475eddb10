import type { Measure } from '../layout/measures.ts'
import type { Paragraph } from '../layout/paragraph.ts'
import { sum } from '../statistics.ts'
import type { FontFor } from './fonts.ts'
import type { Chunk, Token } from './tokens.ts'

export interface Copy {
  readonly paragraph: Paragraph
  readonly tokens: readonly Token[]
}

/** A paragraph broken into lines and given its place. */
export interface Fitted extends Copy {
  readonly lines: readonly (readonly Token[])[]
  readonly measure: Measure
  readonly scale: number
  /** How much our font is narrowed. */
  readonly condense: number
  readonly firstBaseline: number
  /** From the first baseline to each line's. */
  readonly drops: readonly number[]
}

/** Text that must be smaller than this is still set whole, but is reported. */
export const smallestScale = 0.6

/** In ems. Stacked accents, as on Ế, touch the line above in anything tighter. */
const tightestLeading = 1.17
const narrowest = 0.88
/** The mean width of lower-case English in Tinos and in Arimo, in ems. */
const ownLetterWidth = { serif: 0.424, sans: 0.468 }

/** Each attempt takes more than the last: the free space, then tighter setting, then the size. */
const attempts = [
  { scale: 1, widen: false, tighten: false },
  { scale: 1, widen: true, tighten: false },
  ...Array.from({ length: 120 }, (_, step) => ({
    scale: 0.975 ** step,
    widen: true,
    tighten: true,
  })),
]

/** Fits paragraphs that stand one under another. They share their room, and so keep one size. */
export function fitStack(stack: readonly Copy[], fontFor: FontFor): Fitted[] {
  let fitted: Fitted[] = []
  for (const attempt of attempts) {
    fitted = stack.map((copy) => breakLines(copy, attempt, fontFor))
    const baselines = place(fitted, attempt.scale, attempt.tighten)
    if (baselines) return fitted.map((one, index) => ({ ...one, firstBaseline: baselines[index]! }))
  }
  return fitted
}

export function chunkWidth({ content, style }: Chunk, condense: number, fontFor: FontFor): number {
  return typeof content === 'string'
    ? fontFor(style.face).width(content) * style.size * condense
    : content.width
}

export function leadWidth({ lead = 0 }: Token, condense: number, fontFor: FontFor): number {
  return typeof lead === 'number' ? lead : chunkWidth(lead, condense, fontFor)
}

function breakLines(copy: Copy, attempt: (typeof attempts)[number], fontFor: FontFor): Fitted {
  const { frame, style, letterWidth, lines: lineCount } = copy.paragraph
  const measure = attempt.widen ? frame.widest : frame.measure
  const narrowness = letterWidth / ownLetterWidth[style.face.family === 'serif' ? 'serif' : 'sans']
  const matched = narrowness < 0.96 ? Math.max(narrowest, narrowness) : 1
  const room = Math.max(1, measure.right - measure.left)
  const widthsAt = (condense: number): number[] =>
    copy.tokens.map(({ chunks }) => sum(chunks, (chunk) => chunkWidth(chunk, condense, fontFor)))
  const staysOneLine = (condense: number): boolean =>
    attempt.scale *
      (sum(widthsAt(condense), Number) +
        sum(copy.tokens, (token) => leadWidth(token, condense, fontFor))) <
    room
  const usual = Math.min(matched, attempt.tighten ? 0.95 : 1)
  // A heading or cell is better a little narrower than with one word on a second line.
  const narrower = lineCount === 1 ? [usual, 0.94, narrowest].find(staysOneLine) : undefined
  const condense = narrower ?? usual
  const widths = widthsAt(condense)
  const firstRoom = Math.max(1, room - frame.indent)
  const scale = widths.reduce(
    (least, width, i) => Math.min(least, (i ? room : firstRoom) / width),
    attempt.scale,
  )

  const lines: Token[][] = []
  let free = 0
  for (const [index, token] of copy.tokens.entries()) {
    free -= (leadWidth(token, condense, fontFor) + widths[index]!) * scale
    if (index > 0 && free > -0.01) lines.at(-1)!.push(token)
    else {
      free = (index ? room : firstRoom) - widths[index]! * scale
      lines.push([token])
    }
  }
  const natural = frame.leading / style.size
  const tight =
    lineCount > 1 ? Math.min(natural, Math.max(tightestLeading, 0.88 * natural)) : tightestLeading
  const ems = Math.max(attempt.tighten ? tight : natural, scale < 1 ? tightestLeading : 1.1)
  return {
    ...copy,
    lines,
    measure,
    scale,
    condense,
    firstBaseline: frame.firstBaseline,
    drops: dropsOf(lines, ems * style.size, style.size).map((drop) => drop * scale),
  }
}

/** Lines are evenly spaced, but part further for a tall formula. */
function dropsOf(lines: readonly (readonly Token[])[], leading: number, size: number): number[] {
  let [drop, depth] = [0, 0]
  return lines.map((line, index) => {
    const pieces = line
      .flatMap(({ chunks }) => chunks.map(({ content }) => content))
      .filter((content) => typeof content !== 'string')
    const height = Math.max(0.85 * size, ...pieces.map((piece) => piece.height))
    if (index > 0) drop += Math.max(leading, depth + height)
    depth = Math.max(0.22 * size, ...pieces.map((piece) => piece.depth))
    return drop
  })
}

/** Keeps each paragraph as near its old place as the others allow. Undefined if there is no room. */
function place(stack: readonly Fitted[], scale: number, tighten: boolean): number[] | undefined {
  const frames = stack.map(({ paragraph }) => paragraph.frame)
  const depth = ({ drops }: Fitted): number => drops.at(-1) ?? 0
  const steps = stack.slice(1).map((next, index) => {
    const gap = frames[index + 1]!.firstBaseline - frames[index]!.lastBaseline
    const least = Math.min(gap, 1.25 * next.paragraph.style.size)
    return depth(stack[index]!) + (tighten ? least + 0.75 * (gap - least) : gap) * scale
  })

  const baselines = frames.map((frame) => frame.firstBaseline)
  for (const [index, step] of steps.entries()) {
    baselines[index + 1] = Math.max(baselines[index + 1]!, baselines[index]! + step)
  }
  const last = stack.length - 1
  // Smaller letters reach less far above and below their baseline.
  const saved = (one: Fitted): number => (1 - one.scale) * one.paragraph.style.size
  baselines[last] = Math.min(
    baselines[last]!,
    frames[last]!.floor + 0.2 * saved(stack[last]!) - depth(stack[last]!),
  )
  for (let index = last - 1; index >= 0; index--) {
    baselines[index] = Math.min(baselines[index]!, baselines[index + 1]! - steps[index]!)
  }
  return baselines[0]! > frames[0]!.ceiling - 0.7 * saved(stack[0]!) - 0.05 ? baselines : undefined
}
