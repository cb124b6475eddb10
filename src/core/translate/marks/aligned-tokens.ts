import type { TextUnit } from '../../formats/text-unit.ts'
import { matchRanges, type Range, shift, slice } from '../../text/range.ts'
import type { Translation } from '../translation.ts'
import { pairBlocks } from './pair-blocks.ts'
import type { Copy } from './place-verbatim.ts'
import { firstIndex, overlapping } from '../../text/sorted-ranges.ts'
import { castVotes, type Token, type Vote } from './votes.ts'
import { joinWords } from './whole-words.ts'

/** A sentence, or the space between two. Blocks are in order, and cover both texts. */
export interface Block {
  readonly source: Range
  readonly target: Range
  readonly tokens: readonly Token[]
}

const tokenPattern =
  /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:[.,:/]\p{N}+)*|\p{RI}{2}|\S(?:\p{M}|\p{EMod}|\u200d\S)*/gu

export function alignTokens(
  unit: TextUnit,
  translation: Translation,
  copies: readonly Copy[],
): Block[] {
  const targets = copies.toSorted((a, b) => a.target.start - b.target.start)
  const edges = new Set(unit.marks.flatMap((m) => (m.kind === 'style' ? [m.start, m.end] : [])))
  const tokens = tokenise(translation.text, targets)

  return pairBlocks(unit.text, translation).map(({ source, target, links }) => {
    const ranges = tokens.slice(
      firstIndex(tokens, ({ start }) => start >= target.start),
      firstIndex(tokens, ({ start }) => start >= target.end),
    )
    const original = slice(unit.text, source)
    const isSame = original === slice(translation.text, target)
    const isFree = overlapping(tokens, target, (token) => token).length === 0
    if (isSame && original && isFree) {
      return { source, target, tokens: [{ ...copy(target, source), isSpace: true }] }
    }

    const voted = castVotes(
      { text: unit.text, range: source, words: wordsIn(unit.text, source) },
      { text: translation.text, range: target, words: ranges },
      isSame ? [{ source, target, weight: 1 }] : links,
    ).map((token) => {
      const [verbatim] = overlapping(targets, token, (part) => part.target)
      return verbatim ? copy(token, verbatim.source) : token
    })
    return {
      source,
      target,
      tokens: splitInitial(
        joinWords(voted, unit.text, translation.text),
        unit.text,
        source,
        edges,
        translation.text,
      ),
    }
  })
}

function copy({ start, end }: Range, source: Range): Token {
  return { start, end, votes: [{ source, weight: 1 }], copyOf: source }
}

function wordsIn(text: string, range: Range): Range[] {
  return matchRanges(slice(text, range), tokenPattern).map((word) => shift(word, range.start))
}

function tokenise(text: string, copies: readonly Copy[]): Range[] {
  const end = { start: text.length, end: text.length }
  return [...copies.map(({ target }) => target), end].flatMap((part, index, parts) => [
    ...wordsIn(text, { start: parts[index - 1]?.end ?? 0, end: part.start }),
    ...(part === end ? [] : [part]),
  ])
}

/** A drop capital belongs to the sentence's first letter, whichever word that comes to be. */
function splitInitial(
  tokens: Token[],
  source: string,
  sentence: Range,
  styleEdges: ReadonlySet<number>,
  target: string,
): Token[] {
  const initial = /^\p{P}?\p{Lu}(?=\p{L})/u
  const length = initial.exec(slice(source, sentence))?.[0].length
  if (!length || !styleEdges.has(sentence.start + length)) return tokens
  const index = tokens.findIndex((token) => /^\p{L}/u.test(slice(target, token)))
  const word = tokens[index]
  if (!word || word.copyOf || !/^\p{Script=Latin}\p{L}/u.test(slice(target, word))) return tokens

  const letter = { start: sentence.start + length - 1, end: sentence.start + length }
  const pastLetter = (vote: Vote): Vote =>
    vote.source.start === letter.start && vote.source.end > letter.end
      ? { ...vote, source: { ...vote.source, start: letter.end } }
      : vote
  return tokens.flatMap((token) => {
    const votes = token.votes.map(pastLetter)
    if (token !== word) return { ...token, votes }
    const cut = token.start + 1
    return [
      { start: token.start, end: cut, votes, copyOf: letter },
      { start: cut, end: token.end, votes },
    ]
  })
}
