import type { Shape } from '../content/path.ts'
import { height, middleX, union, width, type Box } from '../geometry.ts'
import { median } from '../statistics.ts'
import { isBullet, isEnumerator } from './labels.ts'
import type { Run } from './letters.ts'
import { runOf, toWord, type Word } from './words.ts'

/** The words of one row of one column or cell. */
export interface Line extends Run {
  readonly words: readonly Word[]
  readonly text: string
  /** A bullet or number that is set apart before the words. */
  readonly label?: Word
  /** The dots that lead from the words to a page number. */
  readonly leader?: readonly Word[]
}

/** In ems. A wider gap is a space only in justified text. */
const widestSpace = 0.7

export function findLines(words: readonly Word[], shapes: readonly Shape[]): Line[] {
  const uprights = shapes.filter(({ kind, box }) => kind === 'rule' && height(box) > width(box))
  const isParted = (a: Box, b: Run): boolean =>
    uprights.some(({ box }) => {
      const [x, y] = [middleX(box), b.baseline - 0.3 * b.size]
      return box.top < y && y < box.bottom && a.right - 0.5 < x && x < b.left + 0.5
    })
  const pieces = joinCloseWords(words, isParted).map((row) => toLine(row))

  const lines: Line[] = []
  const byLastWord = new Map<number, number>()
  for (const piece of pieces) {
    const index = byLastWord.get(piece.words[0]!.order - 1)
    const before = index === undefined ? undefined : lines[index]
    const joined =
      before &&
      sharesRow(before, piece) &&
      !isParted(before, piece) &&
      joinAcrossGap(before, piece, pieces)
    const at = joined ? index! : lines.length
    lines[at] = joined || piece
    byLastWord.set(piece.words.at(-1)!.order, at)
  }
  return lines.flatMap(splitAtLeader).sort((a, b) => a.baseline - b.baseline)
}

export function toLine(words: readonly Word[], label?: Word): Line {
  const text = words.map((word) => word.text).join(' ')
  return { ...runOf(words.flatMap((word) => word.letters)), words, text, label }
}

function sharesRow(a: Run, b: Run): boolean {
  const [small, large] = [Math.min(a.size, b.size), Math.max(a.size, b.size)]
  const shift = Math.abs(a.baseline - b.baseline) / large
  return large > 2 * small ? shift < 0.05 : shift < (small < 0.9 * large ? 0.55 : 0.35)
}

/** Sweeps from left to right, so the order of drawing does not matter. */
function joinCloseWords(words: readonly Word[], isParted: (a: Box, b: Run) => boolean): Word[][] {
  const rows: { words: Word[]; run: Run }[] = []
  let open = rows
  for (const [index, word] of words.toSorted((a, b) => a.left - b.left).entries()) {
    if (index % 32 === 0) open = open.filter(({ run }) => word.left - run.right < 2 * run.size)
    const row = open.find(({ run }) => {
      const gap = (word.left - run.right) / Math.max(run.size, word.size)
      const overlap = word.size < 0.9 * run.size ? 3 : 0.6
      return gap < widestSpace && gap > -overlap && sharesRow(run, word) && !isParted(run, word)
    })
    if (!row) {
      rows.push({ words: [word], run: word })
      open.push(rows.at(-1)!)
      continue
    }
    const last = row.words.at(-1)!
    const isSetApart =
      /\.{5}/.test(last.text + word.text) || (row.words.length === 1 && isBullet(last))
    const touches = word.left - last.right < 0.04 * word.size && !isSetApart
    if (touches && !word.letters[0]!.glyph.scanned) {
      row.words[row.words.length - 1] = toWord([...last.letters, ...word.letters], word.order)
    } else row.words.push(word)
    const { size, baseline } =
      word.size > 0.95 * row.run.size && word.text.length > 1 ? word : row.run
    const { left, top, right, bottom } = union([row.run, word])
    row.run = { left, top, right, bottom, size, baseline }
  }
  return rows.map((row) => row.words)
}

/** A wide gap is the tab after a label, a stretched space, or the border between two columns. */
function joinAcrossGap(before: Line, after: Line, pieces: readonly Line[]): Line | undefined {
  const { size } = after
  const gap = (after.left - before.right) / size
  if (gap < 0 || gap > 4.5) return undefined
  const isLabel = isBullet(before.words[0]!) || isEnumerator(before.text)
  if (isLabel && before.words.length === 1 && !before.label)
    return toLine(after.words, before.words[0])

  const near = pieces.filter((piece) => {
    const distance = Math.abs(piece.baseline - after.baseline) / size
    return distance > 0.6 && distance < 2.1 && Math.abs(piece.size - size) < 0.15 * size
  })
  const bridges = near.filter((piece) => piece.left < before.right && piece.right > after.left)
  const isGutter = near.some((piece) => Math.abs(piece.left - after.left) < 0.15 * size)
  const spaces = [before, after].flatMap(({ words }) =>
    words.slice(1).map((word, i) => word.left - words[i]!.right),
  )
  const usual = median(spaces) / size
  // The space after a sentence stretches furthest, and a run-in heading has a quad after it.
  const endsFlush = (bridge: Line): boolean =>
    pieces.some(
      (piece) => sharesRow(piece, after) && Math.abs(piece.right - bridge.right) < 0.1 * size,
    )
  const isStretched =
    gap < 2.5 * usual || gap < 1 || (gap < 1.6 ? bridges.length > 0 : bridges.some(endsFlush))
  const isEven = Math.abs(gap - usual) < 0.1
  const joins =
    isEven ||
    /^[:;,] /.test(after.text) ||
    (isStretched && !isGutter && (bridges.length > 0 || gap < 1))
  return joins ? toLine([...before.words, ...after.words], before.label) : undefined
}

function splitAtLeader(line: Line): Line[] {
  const { words, label } = line
  const kinds = words.map(({ text }) => (/^[.·…]+$/.test(text) ? '.' : '-')).join('')
  // Dots with more than a page number after them are a blank to fill in.
  const match = /^(-+)(\.+)-?$/.exec(kinds)
  if (!match) return [line]
  const [start, end] = [match[1]!.length, match[1]!.length + match[2]!.length]
  const leader = words.slice(start, end)
  const leadsToPage = /\p{L}$/u.test(words[start - 1]!.text) && /^\d+$/.test(words[end]?.text ?? '')
  if (leader.flatMap((word) => word.letters).length < (leadsToPage ? 2 : 5)) return [line]
  const title = { ...toLine(words.slice(0, start), label), leader }
  return end < words.length ? [title, toLine(words.slice(end))] : [title]
}
