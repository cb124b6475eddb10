import { joinsNext } from '../../text/compounds.ts'
import { slice } from '../../text/range.ts'
import { best } from '../../text/sorted-ranges.ts'
import { functionWords, wordSet } from '../../text/words.ts'
import type { Token, Vote } from './votes.ts'

/** Signs of number, tense and possession. English often has no word for them. */
const particles = wordSet('các những đã đang sẽ của')

/** Makes one token of a word's two syllables, and of a particle and the word that it leads. */
export function joinWords(tokens: readonly Token[], source: string, target: string): Token[] {
  const syllables = tokens.map((token) => slice(target, token))
  const joins = joinsNext(syllables)
  const words: Token[] = []

  for (const [index, token] of [...tokens.entries()].reverse()) {
    const next = words.at(-1)
    const origin = best(token.votes, ({ weight }) => weight)
    const english = origin ? slice(source, origin.source).toLowerCase() : ''
    const isParticle =
      particles.has(syllables[index]!.toLowerCase()) &&
      !/^(the|my)$|['’]/.test(english) &&
      !functionWords.has(english)

    if (!next || token.copyOf || next.copyOf || !/^\p{L}/u.test(syllables[index + 1]!))
      words.push(token)
    else if (joins[index]) words.push(merge(token, words.pop()!, 0.5))
    else if (isParticle) words.push(merge(token, words.pop()!, 0.2))
    else words.push(token)
  }
  return words.reverse()
}

/** `say`: the first token's share of the votes. */
function merge(first: Token, second: Token, say: number): Token {
  const scaled = ({ votes }: Token, by: number): Vote[] =>
    votes.map(({ source, weight }) => ({ source, weight: weight * by }))
  return {
    start: first.start,
    end: second.end,
    votes: [...scaled(first, say), ...scaled(second, 1 - say)],
  }
}
