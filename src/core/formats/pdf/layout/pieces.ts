import { compose, transformBox, translation, union, type Matrix } from '../geometry.ts'
import type { Range } from '../../../text/range.ts'
import type { Piece } from '../markup.ts'
import type { Decoration } from './decorations.ts'
import { glyphRuns } from './glyph-runs.ts'
import type { Letter } from './letters.ts'
import type { Line } from './lines.ts'

export interface PieceSetting {
  readonly space: Matrix
  readonly decorations: ReadonlyMap<Letter, Decoration>
}

/** A letter, and its place in its paragraph's text. */
export interface SpelledLetter extends Range {
  readonly letter: Letter
  readonly line: Line
}

/** Letters of one line, ready to be drawn elsewhere. */
export function pieceOf(
  letters: readonly Letter[],
  baseline: number,
  { space, decorations }: PieceSetting,
  gap = 0,
): Piece {
  const { left, top, right, bottom } = union(letters)
  const home = translation(-left, -baseline)
  const glyphs = letters.flatMap(({ glyph, companions }) => [...companions, glyph])
  const shapes = new Set(
    letters.flatMap((letter) => letter.shape ?? decorations.get(letter)?.bar ?? []),
  )
  const bars = [...shapes].map(({ box, paint }) => ({ box: transformBox(box, home), paint }))
  return {
    runs: glyphRuns(glyphs, compose(space, home)),
    letters: letters.length,
    bars,
    width: right - left,
    height: baseline - top,
    depth: bottom - baseline,
    gap,
  }
}

/** A formula or address may break at its spaces, and where it broke before. */
export function piecesOf(run: readonly SpelledLetter[], setting: PieceSetting): Piece[] {
  const groups: { letters: Letter[]; line: Line; gap: number }[] = []
  for (const [index, { letter, line, start }] of run.entries()) {
    const group = groups.at(-1)
    const isSpaced = index > 0 && start > run[index - 1]!.end
    const gap = group?.line === line ? letter.left - union(group.letters).right : 0.25 * line.size
    const isBound = gap < 0.15 * line.size || setting.decorations.get(letter)?.bar
    if (group?.line === line && (!isSpaced || isBound)) group.letters.push(letter)
    else
      groups.push({ letters: [letter], line, gap: isSpaced ? Math.min(gap, 0.35 * line.size) : 0 })
  }
  return groups.map(({ letters, line, gap }) => pieceOf(letters, line.baseline, setting, gap))
}
