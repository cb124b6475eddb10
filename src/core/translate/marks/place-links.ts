import type { Mark } from '../../formats/text-unit.ts'
import { contains } from '../../text/range.ts'
import type { Block } from './aligned-tokens.ts'
import { best, outerFirst, overlapping } from '../../text/sorted-ranges.ts'
import { share, type Token } from './votes.ts'

export interface PlacedLinks {
  readonly placed: Mark[]
  /** The innermost link that covers each token, as it was in the source. */
  readonly owners: Map<Token, Mark>
  /** Links for which no token was left, as when two linked words become one. */
  readonly homeless: Mark[]
}

interface LinkNode {
  readonly link: Mark
  readonly children: LinkNode[]
}

/** Gives each link one run of tokens: inside its parent's, and apart from its siblings'. */
export function placeLinks(links: readonly Mark[], blocks: readonly Block[]): PlacedLinks {
  const result: PlacedLinks = { placed: [], owners: new Map(), homeless: [] }
  const { owners } = result

  const placeSiblings = (nodes: readonly LinkNode[], parent?: Mark): void => {
    // Each first takes one token, so that no link can spread over all the words of another.
    const seeded = nodes.map((node) => {
      const tokens = overlapping(blocks, node.link, ({ source }) => source)
        .flatMap((block) => block.tokens)
        .filter(({ isSpace }) => !isSpace)
      const gains = tokens.map((token) => gain(token, node.link))
      const isFree = (index: number): boolean =>
        index in tokens && owners.get(tokens[index]!) === parent
      const seed = best(bestRun(gains, isFree), (index) => gains[index]!)
      if (seed !== undefined) owners.set(tokens[seed]!, node.link)
      return { node, tokens, gains, isFree, seed }
    })

    for (const { node, tokens, gains, isFree, seed } of seeded) {
      if (seed === undefined) {
        result.homeless.push(node.link)
      } else {
        const run = tokens.slice(grow(seed, -1, gains, isFree), grow(seed, 1, gains, isFree) + 1)
        for (const token of run) owners.set(token, node.link)
        result.placed.push({ ...node.link, start: run[0]!.start, end: run.at(-1)!.end })
      }
      placeSiblings(node.children, node.link)
    }
  }

  placeSiblings(nest(links))
  return result
}

/** What a link wins, or loses, by covering a token. */
function gain(token: Token, link: Mark): number {
  const certainty = token.copyOf ? 4 : 1
  return (share(token, link) - 0.5) * certainty
}

/** The indices of the run of free tokens whose gains add up to the most. */
function bestRun(gains: readonly number[], isFree: (index: number) => boolean): number[] {
  let top = { sum: -Infinity, start: 0, length: 0 }
  let sum = 0
  let start = 0
  gains.forEach((value, index) => {
    if (sum <= 0) [sum, start] = [0, index]
    sum = isFree(index) ? sum + value : -Infinity
    if (sum > top.sum) top = { sum, start, length: index + 1 - start }
  })
  return Array.from({ length: top.length }, (_, offset) => top.start + offset)
}

/** How far it pays to go from a token in one direction. */
function grow(
  seed: number,
  step: 1 | -1,
  gains: readonly number[],
  isFree: (index: number) => boolean,
): number {
  let edge = seed
  let sum = 0
  for (let index = seed + step; isFree(index); index += step) {
    sum += gains[index]!
    if (sum > 0) [edge, sum] = [index, 0]
  }
  return edge
}

function nest(links: readonly Mark[]): LinkNode[] {
  const roots: LinkNode[] = []
  const open: LinkNode[] = []
  for (const link of links.toSorted(outerFirst)) {
    while (open.length > 0 && !contains(open.at(-1)!.link, link)) open.pop()
    const node = { link, children: [] }
    ;(open.at(-1)?.children ?? roots).push(node)
    open.push(node)
  }
  return roots
}
