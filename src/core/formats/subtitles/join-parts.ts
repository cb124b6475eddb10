import { shift } from '../../text/range.ts'
import type { Markup, Prose } from '../inline/prose.ts'
import type { Mark, TextUnit } from '../text-unit.ts'

/** The text of several cues as one unit. */
export interface Joined {
  readonly unit: TextUnit
  readonly markup: readonly Markup[]
  /** The ids of the anchors that stand where one cue gives way to the next. */
  readonly joints: readonly number[]
}

/** The dots that hand a sentence on to the next cue. They are no part of it. */
export const handOver = /(\.{3}|…)$/

export function joinParts(parts: readonly Prose[]): Joined {
  const marks: Mark[] = []
  const markup: Markup[] = []
  const joints: number[] = []
  let text = ''
  for (const [index, part] of parts.entries()) {
    const offset = text.length
    for (const mark of part.unit.marks)
      marks.push({ ...mark, ...shift(mark, offset), id: marks.length })
    markup.push(...part.markup)
    text += part.unit.text
    if (index === parts.length - 1) break

    const bare = text.replace(handOver, '').trimEnd()
    if (marks.every(({ end }) => end <= bare.length)) text = bare
    joints.push(marks.length)
    marks.push({ kind: 'anchor', id: marks.length, start: text.length, end: text.length })
    markup.push({ open: { start: 0, end: 0 } })
    text += ' '
  }
  return { unit: { text, marks }, markup, joints }
}
