import type { Tokens } from '../models/tokenizer.ts'
import type { Range } from '../text/range.ts'
import { firstIndex } from '../text/sorted-ranges.ts'
import { linkableRanges } from '../text/words.ts'
import type { Output, TextModel } from './text-model.ts'
import type { Link } from './translation.ts'

const LINKS_FOR_A_WORD = 3
const WEAKEST_LINK = 0.05

export interface Aligned {
  readonly source: string
  readonly tokens: Tokens
  readonly target: string
  readonly output: Output
}

/** The word in which a token's last character lies. A bare space goes with the word after it. */
function wordAt(words: readonly Range[], end: number): number {
  return Math.min(
    words.length - 1,
    firstIndex(words, (word) => word.end >= end),
  )
}

function targetEnds(model: TextModel, { target, output }: Aligned): number[] {
  let cursor = 0
  return output.tokens.map((token) => {
    const piece = model.tokenizer.pieceOf(token).trim()
    const found = target.indexOf(piece, cursor)
    if (piece === '' || found < 0) return cursor + 1
    return (cursor = found + piece.length)
  })
}

/**
 * Turns attention between tokens into links between words, using the heads `use` of the `heads`
 * that were recorded. Attention to tags and to the end token, which is most of it, is left out.
 */
export function wordLinks(model: TextModel, aligned: Aligned, heads: number, use?: number): Link[] {
  const [sources, targets] = [linkableRanges(aligned.source), linkableRanges(aligned.target)]
  if (sources.length === 0 || targets.length === 0) return []
  const sourceWords = aligned.tokens.offsets().map(([, end]) => wordAt(sources, end))
  const weights = targets.map(() => new Float32Array(sources.length))
  targetEnds(model, aligned).forEach((end, token) => {
    const row = weights[wordAt(targets, end)]!
    const attention = aligned.output.attention[token]!
    for (let head = use ?? 0; head < (use === undefined ? heads : use + 1); head++) {
      const first = (head * attention.length) / heads + model.sourceTags.length
      sourceWords.forEach((word, i) => (row[word]! += attention[first + i]!))
    }
  })
  return weights.flatMap((row, target) => {
    const total = row.reduce((sum, weight) => sum + weight, 0)
    const links: Link[] = []
    row.forEach((share, source) => {
      const weight = Math.floor((100 * share) / total) / 100
      if (weight >= WEAKEST_LINK)
        links.push({ source: sources[source]!, target: targets[target]!, weight })
    })
    return links.sort((a, b) => b.weight - a.weight).slice(0, LINKS_FOR_A_WORD)
  })
}
