import { type Range, slice } from '../../text/range.ts'
import { linkableRanges } from '../../text/words.ts'
import { editDistanceTo } from '../metrics/edit-distance.ts'
import { numberTokens } from '../metrics/tokens.ts'

/** A text in pieces that alternate: shared, different, shared, and so on. */
export type Pieces = readonly string[]

function piecesOf(text: string, words: readonly Range[], isWrong: readonly boolean[]): Pieces {
  const cuts = words.flatMap(({ start, end }, i) => [
    ...(isWrong[i] && !isWrong[i - 1] ? [start] : []),
    ...(isWrong[i] && !isWrong[i + 1] ? [end] : []),
  ])
  return [0, ...cuts].map((start, i) => text.slice(start, cuts[i]))
}

export function differences(
  output: string,
  reference: string,
): { output: Pieces; reference: Pieces } {
  const [written, wanted] = [linkableRanges(output), linkableRanges(reference)]
  const tokens = numberTokens(
    written.map((word) => slice(output, word)),
    wanted.map((word) => slice(reference, word)),
  )
  // When replacing a word costs as much as dropping one and adding another, the most words match.
  const alignment = editDistanceTo(tokens.reference, written.length, 2).align(tokens.output)
  return {
    output: piecesOf(output, written, alignment.wrongInOutput),
    reference: piecesOf(reference, wanted, alignment.wrongInReference),
  }
}
