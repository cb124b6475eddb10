import { matchRanges, type Range, shift, slice } from '../../text/range.ts'
import { best } from '../../text/sorted-ranges.ts'
import type { Mark, TextUnit } from '../text-unit.ts'

/** One unit from several. A mark's id becomes unique, and an anchor stands at each joint. */
export function joinUnits(units: readonly TextUnit[]): TextUnit {
  const marks: Mark[] = []
  let text = ''
  for (const unit of units) {
    if (text) {
      // The dots that hand a sentence on to the next cue are not part of it.
      if (!marks.some(({ end }) => end > text.replace(/ ?(\.{3}|…)$/, '').length))
        text = text.replace(/ ?(\.{3}|…)$/, '')
      marks.push({ kind: 'anchor', id: marks.length, start: text.length, end: text.length })
      text += ' '
    }
    for (const mark of unit.marks)
      marks.push({ ...mark, ...shift(mark, text.length), id: marks.length })
    text += unit.text
  }
  return { text, marks }
}

/**
 * Cuts the translation of joined units into one for each, with ids as in the joined unit. Each cut
 * is where the alignment put it, unless that leaves a cue far more or less than its share.
 */
export function shareOut(units: readonly TextUnit[], translation: TextUnit): TextUnit[] {
  if (units.length === 1) return [translation]
  const { text } = translation
  const words = matchRanges(text, /\S+/g)
  const joints = new Map<number, number>()
  let id = -1
  for (const [index, unit] of units.slice(0, -1).entries())
    joints.set((id += unit.marks.length + 1), index)
  const aligned: number[] = []
  for (const { id, start } of translation.marks)
    if (joints.has(id)) aligned[joints.get(id)!] = start
  const marks = translation.marks.filter((mark) => !joints.has(mark.id))

  // With fewer words than cues, the same words stay on the screen.
  if (words.length < units.length) {
    return units.map((_, index) => (index === 0 ? { text, marks } : { text, marks: [] }))
  }

  let first = 0
  let from = 0
  let rest = units.reduce((sum, unit) => sum + unit.text.length, 0)
  return units.map((unit, index) => {
    const later = units.length - 1 - index
    const { start } = words[first]!
    const fair = ((text.length - start) * unit.text.length) / rest
    rest -= unit.text.length
    const candidates = [...words.keys()].slice(first, words.length - later)
    const last =
      later === 0
        ? words.length - 1
        : best(candidates, (at) => {
            const { end } = words[at]!
            const isAligned =
              words[at]!.start < aligned[index]! && aligned[index]! <= words[at + 1]!.start
            const isPause = /[,;:.!?]$/.test(slice(text, words[at]!))
            return (
              Number(isAligned) +
              0.4 * Number(isPause) -
              Math.abs(Math.log((end - start + 4) / (fair + 4)))
            )
          })!
    first = last + 1
    const range = { start, end: words[last]!.end }
    const reach = { start: from, end: later === 0 ? text.length : range.end }
    from = reach.end + 1
    return excerpt({ text, marks }, range, reach)
  })
}

/** `reach` takes in the anchors that lie in the spaces around. */
function excerpt({ text, marks }: TextUnit, range: Range, reach: Range): TextUnit {
  const clamp = (at: number): number => Math.min(Math.max(at, range.start), range.end) - range.start
  const inside = marks.flatMap((mark) => {
    const clipped = { ...mark, start: clamp(mark.start), end: clamp(mark.end) }
    const belongs =
      mark.kind === 'anchor'
        ? reach.start <= mark.start && mark.start <= reach.end
        : clipped.start < clipped.end
    return belongs ? clipped : []
  })
  return { text: slice(text, range), marks: inside }
}
