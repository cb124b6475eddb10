import { decimals, hexString } from '../content/operations.ts'
import { compose, invert, type Matrix } from '../geometry.ts'
import type { Glyph } from '../glyph.ts'
import type { GlyphRun } from '../markup.ts'

/** Glyphs as few operations, which take a tenth of the memory. `place` leads on from the page. */
export function glyphRuns(glyphs: readonly Glyph[], place: Matrix): GlyphRun[] {
  const runs: (Omit<GlyphRun, 'shown'> & { items: string[] })[] = []
  let pen = 0
  for (const { drawn, paint, advance, matrix: inEms } of glyphs) {
    // An underscore that TeX drew as a rule is one of the piece's bars.
    if (!drawn) continue
    const { font, code, em } = drawn
    const matrix = compose(compose([1 / em, 0, 0, 1 / em, 0, 0], inEms), place)
    const run = runs.at(-1)
    const along = run?.font === font && run.paint === paint ? offset(matrix, run.matrix) : undefined
    if (along === undefined) runs.push({ font, paint, matrix, items: [] })
    else if (Math.abs(pen - along) > 1e-4) run!.items.push(decimals(1000 * (pen - along)))
    runs.at(-1)!.items.push(hexString(code))
    pen = (along ?? 0) + advance * em
  }
  return runs.map(({ font, paint, matrix, items }) => ({
    font,
    paint,
    matrix,
    shown: items.join(''),
  }))
}

/** How far along the line of `first` a glyph is, if it differs in nothing else. */
function offset(glyph: Matrix, first: Matrix): number | undefined {
  const [a, b, c, d, x, y] = compose(glyph, invert(first))
  return Math.hypot(a - 1, b, c, d - 1, y) < 1e-4 ? x : undefined
}
