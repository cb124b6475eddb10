import { joinsNext } from '../../text/compounds.ts'
import { matchRanges, type Range, slice } from '../../text/range.ts'
import { best } from '../../text/sorted-ranges.ts'
import type { TextUnit } from '../text-unit.ts'

/**
 * Cuts a translation into one piece for each cue, given the lengths of their originals. A cut is
 * where the alignment put the joint, unless that gives a cue far more or less than its share.
 */
export function shareOut(
  translation: TextUnit,
  joints: readonly number[],
  lengths: readonly number[],
): TextUnit[] {
  const { text } = translation
  const marks = translation.marks.filter(({ id }) => !joints.includes(id))
  const words = matchRanges(text, /\S+/g)
  // With fewer words than cues, the same words stay on the screen.
  if (joints.length === 0 || words.length < lengths.length) {
    return lengths.map((_, index) => ({ text, marks: index === 0 ? marks : [] }))
  }

  const syllables = words.map((word) => slice(text, word))
  const joins = joinsNext(syllables)
  let first = 0
  const lastWords = joints.map((joint, index) => {
    const aligned = translation.marks.find(({ id }) => id === joint)!.start
    const { start } = words[first]!
    const rest = lengths.slice(index).reduce((sum, length) => sum + length)
    const fair = ((text.length - start) * lengths[index]!) / rest
    const merit = (last: number): number => {
      const word = words[last]!
      const isAligned = word.start < aligned && aligned <= words[last + 1]!.start
      const isPause = /[,;:.!?]$/.test(syllables[last]!)
      const unfairness = Math.abs(Math.log((word.end - start + 4) / (fair + 4)))
      return Number(isAligned) + 0.4 * Number(isPause) - Number(joins[last]) - unfairness
    }
    first = best([...words.keys()].slice(first, index - joints.length), merit)! + 1
    return first - 1
  })

  return [...lastWords, words.length - 1].map((last, index) => {
    const previous = lastWords[index - 1] ?? -1
    const range = { start: words[previous + 1]!.start, end: words[last]!.end }
    const reach = {
      start: words[previous]?.end ?? -1,
      end: index < joints.length ? range.end : text.length,
    }
    return excerpt({ text, marks }, range, reach)
  })
}

/** Anchors after the start of `reach` and up to its end come too: some lie in the spaces around. */
function excerpt({ text, marks }: TextUnit, range: Range, reach: Range): TextUnit {
  const clamp = (at: number): number => Math.min(Math.max(at, range.start), range.end) - range.start
  const inside = marks.flatMap((mark) => {
    const [start, end] = [clamp(mark.start), clamp(mark.end)]
    const isReached = reach.start < mark.start && mark.start <= reach.end
    return (mark.kind === 'anchor' ? isReached : start < end) ? { ...mark, start, end } : []
  })
  return { text: slice(text, range), marks: inside }
}
