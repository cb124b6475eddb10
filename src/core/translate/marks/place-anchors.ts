import type { Mark, TextUnit } from '../../formats/text-unit.ts'
import type { Range } from '../../text/range.ts'
import type { Block } from './aligned-tokens.ts'
import type { Copy } from './place-verbatim.ts'
import { best, firstIndex, outerFirst } from '../../text/sorted-ranges.ts'
import { share } from './votes.ts'

/**
 * Puts each anchor where the fewest words cross it. Anchors keep their order, and stay out of
 * verbatim parts and of links that they were not in: a note mark is often a link itself.
 */
export function placeAnchors(
  anchors: readonly Mark[],
  source: TextUnit,
  target: TextUnit,
  blocks: readonly Block[],
  copies: readonly Copy[],
): Mark[] {
  const besideCopy = new Map([
    ...copies.map((copy) => [copy.source.start, copy.target.start] as const),
    ...copies.map((copy) => [copy.source.end, copy.target.end] as const),
  ])
  const locate = (at: number): number => {
    if (at === 0) return 0
    if (at === source.text.length) return target.text.length
    const block = blocks[firstIndex(blocks, (block) => block.source.end >= at)]!
    if (at === block.source.end) return block.target.end
    return besideCopy.get(at) ?? cleanestCut(block, at, /\s/.test(source.text[at - 1]!))
  }

  const originals = new Map(source.marks.map((mark) => [mark.id, mark]))
  const waiting = target.marks.filter(({ kind }) => kind !== 'style')
  waiting.sort(outerFirst).reverse()
  let around: Mark[] = []
  let at = 0
  return anchors
    .toSorted((a, b) => a.start - b.start)
    .map((anchor) => {
      at = Math.max(at, locate(anchor.start))
      for (;;) {
        while (waiting.length > 0 && waiting.at(-1)!.start < at) around.push(waiting.pop()!)
        around = around.filter(({ end }) => end > at)
        const foreign = around.find(
          ({ kind, id }) => kind === 'verbatim' || !surrounds(originals.get(id)!, anchor.start),
        )
        if (!foreign) return { ...anchor, start: at, end: at }
        at = foreign.end
      }
    })
}

function surrounds({ start, end }: Range, at: number): boolean {
  return start < at && at < end
}

/** `leadsWord`: the anchor follows a space, so it belongs to the next word rather than the last. */
function cleanestCut({ source, target, tokens }: Block, at: number, leadsWord: boolean): number {
  const within = tokens.find(({ copyOf }) => copyOf && surrounds(copyOf, at))
  if (within) return within.start + at - within.copyOf!.start

  const before = { start: source.start, end: at }
  const totals = [0]
  for (const token of tokens) totals.push(totals.at(-1)! + share(token, before) - 0.5)
  const cut = best(totals.keys(), (index) => totals[index]!)!
  return leadsWord ? (tokens[cut]?.start ?? target.end) : (tokens[cut - 1]?.end ?? target.start)
}
