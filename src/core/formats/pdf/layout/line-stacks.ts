import type { Shape } from '../content/path.ts'
import { height, overlapsX, width } from '../geometry.ts'
import type { Line } from './lines.ts'
import { hasProse } from './word-kind.ts'

export const endsSentence = (text: string): boolean => /[.!?:;][)\]"”’']*\d{0,2}$/.test(text)
export const startsInLowerCase = (text: string): boolean => /^[("“‘]?\p{Ll}/u.test(text)

/** In ems. */
export const leading = (above: Line, below: Line): number =>
  (below.baseline - above.baseline) / below.size

/** Whether the words alone show that one line goes on from the other. */
export function runsOn(above: Line, below: Line): boolean {
  const isOpen =
    /\p{Ll}{2}-$/u.test(above.text) || (!endsSentence(above.text) && startsInLowerCase(below.text))
  return isOpen && !below.label && hasProse(above)
}

/** Runs of lines of one size, each the only one right under the last, with no rule between. */
export function stackLines(lines: readonly Line[], shapes: readonly Shape[]): Line[][] {
  const rules = shapes.filter(({ kind, box }) => kind === 'rule' && width(box) > height(box))
  const stacks = new Map<Line, Line[]>()
  const all: Line[][] = []
  for (const [index, line] of lines.entries()) {
    const over: Line[] = []
    for (let i = index - 1; i >= 0 && leading(lines[i]!, line) < 2.6; i--) {
      if (overlapsX(lines[i]!, line) && leading(lines[i]!, line) > 0.7) over.push(lines[i]!)
    }
    const [above, beside] = over
    const fits =
      above &&
      !(beside && above.baseline - beside.baseline < 0.5 * line.size) &&
      Math.abs(above.size - line.size) < 0.09 * line.size &&
      !rules.some(
        ({ box }) =>
          box.top > above.baseline &&
          box.bottom < line.baseline - 0.5 * line.size &&
          overlapsX(box, above) &&
          overlapsX(box, line),
      )
    // Several cells under one line are a table's row.
    const isCell = (other: Line): boolean =>
      other !== line &&
      Math.abs(leading(other, line)) < 0.1 &&
      overlapsX(other, above!) &&
      hasProse(other) &&
      Math.max(other.left - line.right, line.left - other.right) < 5 * line.size &&
      !runsOn(above!, line)
    let stack =
      fits && !lines.slice(Math.max(0, index - 3), index + 4).some(isCell)
        ? stacks.get(above)
        : undefined
    if (stack) stacks.delete(above!)
    else all.push((stack = []))
    stack.push(line)
    stacks.set(line, stack)
  }
  return all
}
