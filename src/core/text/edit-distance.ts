/** The cheapest way to edit an output into its reference. */
export interface Alignment {
  readonly distance: number
  /** For each reference token, the output token that it matches, replaces or follows; or -1. */
  readonly partners: number[]
  readonly wrongInOutput: boolean[]
  readonly wrongInReference: boolean[]
}

/** Edit distance to one reference, for outputs of one length. */
export interface EditDistance {
  align(output: readonly number[]): Alignment
  /** For an output whose first `same` tokens are those of the one last aligned. */
  distanceOf(output: readonly number[], same: number): number
}

const BAND = 25
const FAR = 2 ** 29

/**
 * As in Tercom, only a band along the diagonal is searched, so time and memory are linear. Row `i`
 * holds the costs for the output's first `i` tokens, from column `starts[i]` on.
 */
export function editDistanceTo(
  reference: readonly number[],
  length: number,
  replacementCost = 1,
): EditDistance {
  const slope = reference.length / Math.max(1, length)
  const band = slope / 2 > BAND ? Math.ceil(slope / 2 + BAND) : BAND
  const starts = [0]
  const rows = [Array.from({ length: reference.length + 1 }, (_, j) => j)]
  for (let i = 1; i <= length; i++) {
    const diagonal = Math.floor(i * slope)
    starts.push(Math.max(0, diagonal - band))
    rows.push(
      new Array<number>(Math.min(reference.length + 1, diagonal + band) - starts[i]!).fill(0),
    )
  }
  const trialRows = rows.map((row) => row.slice())
  const costIn = (row: number[], i: number, j: number): number => {
    const at = j - starts[i]!
    return at >= 0 && at < row.length ? row[at]! : FAR
  }

  function fill(into: number[][], output: readonly number[], same: number): number {
    let above = rows[same]!
    for (let i = same + 1; i <= length; i++) {
      const [row, start, token] = [into[i]!, starts[i]!, output[i - 1]!]
      let left = FAR
      let aboveLeft = costIn(above, i - 1, start - 1)
      for (let j = start; j < start + row.length; j++) {
        const up = costIn(above, i - 1, j)
        const change = j > 0 && token === reference[j - 1] ? 0 : replacementCost
        row[j - start] = left = Math.min(aboveLeft + change, up + 1, left + 1)
        aboveLeft = up
      }
      above = row
    }
    return above.at(-1)!
  }

  function align(output: readonly number[]): Alignment {
    const distance = fill(rows, output, 0)
    const partners = reference.map(() => -1)
    const wrongInOutput = output.map(() => true)
    const wrongInReference = reference.map(() => true)
    const cost = (i: number, j: number): number => costIn(rows[i]!, i, j)
    // The order in which ties are broken decides which shifts TER tries.
    for (let [i, j] = [length, reference.length]; i > 0 && j > 0;) {
      const isWrong = output[i - 1] !== reference[j - 1]
      if (cost(i, j) === cost(i - 1, j - 1) + (isWrong ? replacementCost : 0)) {
        partners[--j] = --i
        wrongInOutput[i] = wrongInReference[j] = isWrong
      } else if (cost(i, j) === cost(i - 1, j) + 1) i--
      else partners[--j] = i - 1
    }
    return { distance, partners, wrongInOutput, wrongInReference }
  }

  return { align, distanceOf: (output, same) => fill(trialRows, output, same) }
}
