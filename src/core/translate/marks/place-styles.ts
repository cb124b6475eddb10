import type { Mark } from '../../formats/text-unit.ts'
import { contains, overlaps, type Range, shift } from '../../text/range.ts'
import type { Block } from './aligned-tokens.ts'
import { chooseLooks, type Look, type Stretch } from './choose-looks.ts'
import { outerFirst, overlapping } from '../../text/sorted-ranges.ts'
import type { Token } from './votes.ts'

/**
 * Gives each token the styles of one stretch of the source. So styles that exclude each other
 * never meet, nested ones stay nested, and a sentence that was styled throughout still is.
 */
export function placeStyles(
  styles: readonly Mark[],
  links: readonly Mark[],
  blocks: readonly Block[],
  owners: ReadonlyMap<Token, Mark>,
): Mark[] {
  if (styles.length === 0) return []
  const stretches = cutStretches([...styles, ...links], blocks.at(-1)!.source.end)
  const pieces = new Map(styles.map((style) => [style, [] as Mark[]]))
  const paint = (range: Range, paints: readonly Mark[]): void => {
    if (range.start >= range.end) return
    for (const style of paints) {
      const own = pieces.get(style)!
      const start = own.at(-1)?.end === range.start ? own.pop()!.start : range.start
      own.push({ kind: 'style', id: style.id, start, end: range.end })
    }
  }

  for (const { source, tokens } of blocks) {
    const near = overlapping(stretches, source, (stretch) => stretch)
    const fewest = near.reduce((least, { styles }) => Math.min(least, styles.length), Infinity)
    const looks = chooseLooks(tokens, near, owners)
    let previous: Stretch | undefined
    tokens.forEach((token, index) => {
      for (const part of partsOf(token, looks[index], stretches)) {
        if (previous) {
          paint({ start: previous.end, end: part.start }, spaceStyles(previous, part, fewest))
        }
        paint(part, part.styles)
        previous = part
      }
    })
  }
  return [...pieces.values()].flat()
}

/** A token as stretches of the translation. */
function partsOf(token: Token, look: Look | undefined, stretches: readonly Stretch[]): Stretch[] {
  const { start, end, copyOf } = token
  if (!copyOf) return [{ start, end, styles: look?.styles ?? [], link: look?.link }]
  return overlapping(stretches, copyOf, (stretch) => stretch).map((stretch) => {
    const moved = shift(stretch, start - copyOf.start)
    return {
      styles: stretch.styles,
      link: stretch.link,
      start: Math.max(start, moved.start),
      end: Math.min(end, moved.end),
    }
  })
}

/** What both neighbours have, unless that is barer than anything in the source sentence. */
function spaceStyles(before: Stretch, after: Stretch, fewest: number): readonly Mark[] {
  const common = before.styles.filter((style) => after.styles.includes(style))
  if (common.length >= fewest) return common
  return before.link || after.styles.length < before.styles.length ? after.styles : before.styles
}

function cutStretches(marks: readonly Mark[], length: number): Stretch[] {
  const edges = [...new Set([0, length, ...marks.flatMap(({ start, end }) => [start, end])])]
  const waiting = marks.toSorted(outerFirst).reverse()
  let open: Mark[] = []
  return edges
    .sort((a, b) => a - b)
    .slice(1)
    .map((end, index) => {
      const start = edges[index]!
      const range = { start, end }
      open = open.filter((mark) => overlaps(mark, range))
      while (waiting.length > 0 && contains(waiting.at(-1)!, range)) open.push(waiting.pop()!)
      return {
        start,
        end,
        styles: open.filter(({ kind }) => kind === 'style'),
        link: open.findLast(({ kind }) => kind === 'link'),
      }
    })
}
