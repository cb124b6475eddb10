import type { Mark, TextUnit } from './text-unit.ts'

/** Plain text, or a mark around other nodes. An anchor has no children. */
export type MarkNode = string | MarkedNode

export interface MarkedNode {
  readonly mark: Mark
  readonly children: readonly MarkNode[]
}

interface OpenNode {
  readonly mark: Mark
  readonly children: MarkNode[]
}

/**
 * Nests a unit's marks, for a writer to walk. A style is cut into several nodes where it crosses
 * another mark; any other mark is exactly one node. Of marks with the same range, the one listed
 * first is outermost, but a verbatim mark is innermost. An anchor at a mark's edge is outside it.
 */
export function markTree({ text, marks }: TextUnit): MarkNode[] {
  const order = new Map(marks.map((mark, index) => [mark, index]))
  const outerFirst = (a: Mark, b: Mark): number =>
    b.end - a.end ||
    Number(a.kind === 'verbatim') - Number(b.kind === 'verbatim') ||
    order.get(a)! - order.get(b)!

  const root: MarkNode[] = []
  const open: OpenNode[] = []
  const add = (node: MarkNode): unknown => (open.at(-1)?.children ?? root).push(node)
  /** Closes all that would end before `end`, and returns the styles that this cuts short. */
  const closeBefore = (end: number, at: number): Mark[] => {
    const depth = open.findIndex(({ mark }) => mark.end < end)
    const closed = depth < 0 ? [] : open.splice(depth)
    return closed.map(({ mark }) => mark).filter((mark) => mark.kind === 'style' && mark.end > at)
  }

  let written = 0
  for (const [at, starting] of boundaries(marks)) {
    if (at > written) add(text.slice(written, at))
    written = at

    const opening = closeBefore(at + 1, at)
    for (const mark of starting) {
      if (mark.end > at) opening.push(mark)
      else if (mark.kind !== 'style') add({ mark, children: [] })
    }
    for (const mark of starting) {
      if (mark.kind !== 'style') opening.push(...closeBefore(mark.end, at))
    }
    for (const mark of opening.sort(outerFirst)) {
      const node = { mark, children: [] }
      add(node)
      open.push(node)
    }
  }
  if (written < text.length) add(text.slice(written))
  return root
}

/** The text under some nodes. */
export function textOf(nodes: readonly MarkNode[]): string {
  return nodes.map((node) => (typeof node === 'string' ? node : textOf(node.children))).join('')
}

/** Each offset at which a mark starts or ends, in order, with the marks that start there. */
function boundaries(marks: readonly Mark[]): [number, Mark[]][] {
  const starting = new Map<number, Mark[]>()
  for (const { start, end } of marks) starting.set(start, []).set(end, [])
  for (const mark of marks) starting.get(mark.start)!.push(mark)
  return [...starting].sort(([a], [b]) => a - b)
}
