import { contains } from '../../text/range.ts'
import type { Sentence, Translation } from '../translation.ts'

type Pair = Pick<Sentence, 'source' | 'target' | 'links'>

/** More than any sentence has that a model takes whole. */
const manyLinks = 600

/** The sentences and the spaces between them, in order. Together they cover both texts. */
export function pairBlocks(source: string, translation: Translation): Pair[] {
  const blocks = []
  let rest = {
    source: { start: 0, end: source.length },
    target: { start: 0, end: translation.text.length },
  }
  for (const sentence of translation.sentences) {
    if (!contains(rest.source, sentence.source) || !contains(rest.target, sentence.target)) continue
    const gap = {
      source: { ...rest.source, end: sentence.source.start },
      target: { ...rest.target, end: sentence.target.start },
    }
    blocks.push({ ...gap, links: [] }, ...inClauses(sentence))
    rest = {
      source: { ...rest.source, start: sentence.source.end },
      target: { ...rest.target, start: sentence.target.end },
    }
  }
  blocks.push({ ...rest, links: [] })
  return blocks.filter(
    ({ source, target }) => source.start < source.end || target.start < target.end,
  )
}

/**
 * Placing marks costs the square of a block's length. An index or a list of names may be one
 * sentence of thousands of words, so it is cut where no link crosses, as between its clauses.
 */
function inClauses(sentence: Pair): Pair[] {
  if (sentence.links.length <= manyLinks) return [sentence]
  const links = sentence.links.toSorted((a, b) => a.target.start - b.target.start)
  const earliest = links.map(({ source }) => source.start)
  for (let i = links.length - 2; i >= 0; i--) earliest[i] = Math.min(earliest[i]!, earliest[i + 1]!)

  const cuts = [{ link: 0, source: sentence.source.start, target: sentence.target.start }]
  let reach = { source: 0, target: 0 }
  for (const [link, { source, target }] of links.entries()) {
    const isClean = reach.source <= earliest[link]! && reach.target <= target.start
    if (isClean && link - cuts.at(-1)!.link >= manyLinks)
      cuts.push({ link, source: earliest[link]!, target: target.start })
    reach = {
      source: Math.max(reach.source, source.end),
      target: Math.max(reach.target, target.end),
    }
  }
  return cuts.map((cut, i) => ({
    source: { start: cut.source, end: cuts[i + 1]?.source ?? sentence.source.end },
    target: { start: cut.target, end: cuts[i + 1]?.target ?? sentence.target.end },
    links: links.slice(cut.link, cuts[i + 1]?.link),
  }))
}
