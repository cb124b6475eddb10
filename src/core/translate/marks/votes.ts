import { contains, type Range, shift, slice } from '../../text/range.ts'
import type { Link } from '../translation.ts'
import { overlapping } from '../../text/sorted-ranges.ts'

/** A word, number, sign or verbatim part of the translation. No link or anchor divides it. */
export interface Token extends Range {
  /** Where it comes from. The weights add up to 1. */
  readonly votes: readonly Vote[]
  /** The source text that it repeats, whose styles it then takes letter for letter. */
  readonly copyOf?: Range
  /** The white space between two sentences. */
  readonly isSpace?: boolean
}

export interface Vote {
  readonly source: Range
  readonly weight: number
}

/** One side of a sentence pair. */
interface Side {
  readonly text: string
  readonly range: Range
  readonly words: readonly Range[]
}

/** Attention rests on full stops and commas when it has nowhere to be. */
const wordToSign = 0.1
/** Settles a word that has no links by its place in the sentence. */
const byPosition = 0.02

/** The share of a token that comes from a range of the source, from 0 to 1. */
export function share({ votes }: Token, range: Range): number {
  let sum = 0
  for (const { source, weight } of votes) {
    const common = Math.min(source.end, range.end) - Math.max(source.start, range.start)
    if (common > 0) sum += (weight * common) / (source.end - source.start)
  }
  return sum
}

/** Joins the model's links to what the text itself shows: names, numbers and signs that recur. */
export function castVotes(source: Side, target: Side, links: readonly Link[]): Token[] {
  const votes = new Map(target.words.map((word) => [word, [] as Vote[]]))
  const twins = findTwins(source, target)
  for (const link of links) {
    const { weight } = link
    if (!(weight > 0 && weight < Infinity && link.source.start < link.source.end)) continue
    if (!contains(source.range, link.source)) continue
    const from = slice(source.text, link.source)
    const isCopy = weight === 1 && from === slice(target.text, link.target)
    for (const word of overlapping(target.words, link.target, (range) => range)) {
      if (isCopy && contains(link.target, word)) {
        twins.set(word, shift(word, link.source.start - link.target.start))
      }
      const isAlike = isWord(from) === isWord(slice(target.text, word))
      // The raised letters of `1st` have no counterpart in `thứ 1`.
      const end = link.source.end - (/^\d+(st|nd|rd|th)$/.test(from) ? 2 : 0)
      votes.get(word)!.push({
        source: { start: link.source.start, end },
        weight: isAlike ? weight : weight * wordToSign,
      })
    }
  }

  return target.words.map((word, index) => {
    const { start, end } = word
    const twin = twins.get(word)
    if (twin) {
      const copyOf = isWord(slice(target.text, word)) ? twin : undefined
      return { start, end, votes: [{ source: twin, weight: 1 }], copyOf }
    }
    const opposite =
      source.words[Math.floor(((index + 0.5) / target.words.length) * source.words.length)]
    const cast = votes.get(word)!
    if (opposite) cast.push({ source: opposite, weight: byPosition })
    const total = cast.reduce((sum, vote) => sum + vote.weight, 0)
    return {
      start,
      end,
      votes: cast.map(({ source, weight }) => ({ source, weight: weight / total })),
    }
  })
}

function isWord(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text)
}

/** Pairs, in order, the tokens that are spelt alike and occur equally often on both sides. */
function findTwins(source: Side, target: Side): Map<Range, Range> {
  const originals = bySpelling(source)
  const twins = new Map<Range, Range>()
  for (const [spelling, words] of bySpelling(target)) {
    const matches = originals.get(spelling)
    // Short words such as `to`, `in` and `can` are Vietnamese too, with other meanings.
    if (matches?.length !== words.length || /^[A-Z]?[a-z]{1,3}$/.test(spelling)) continue
    words.forEach((word, index) => twins.set(word, matches[index]!))
  }
  return twins
}

function bySpelling({ text, words }: Side): Map<string, Range[]> {
  const groups = new Map<string, Range[]>()
  for (const word of words) {
    const spelling = slice(text, word)
    if (!groups.get(spelling)?.push(word)) groups.set(spelling, [word])
  }
  return groups
}
