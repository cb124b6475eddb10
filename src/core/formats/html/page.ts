import type { Edit } from '../../text/splice.ts'
import type { Edited, Slot } from '../inline/draft.ts'
import type { Inline } from '../inline/inline.ts'
import { type Prose, toProse } from '../inline/prose.ts'
import { splitRun } from '../inline/split-run.ts'
import { joinPieces, toPieces } from '../inline/write-prose.ts'
import type { TextUnit } from '../text-unit.ts'
import { escapeText } from '../xml.ts'
import type { TagEdits } from './attributes.ts'
import { addFlow, stop } from './flow.ts'
import type { HtmlNode, Stop } from './pair-tags.ts'

export interface HtmlProse extends Prose {
  /** In a title, menu or button, where a second paragraph has no place. */
  readonly isPlain: boolean
}

export function readProse(nodes: readonly HtmlNode[], edits: TagEdits): HtmlProse[] {
  const flow: (Inline | Stop)[] = []
  addFlow(nodes, flow, edits)
  return toProses(flow)
}

export function toProses(flow: readonly (Inline | Stop)[]): HtmlProse[] {
  const found: HtmlProse[] = []
  let run: Inline[] = []
  let plain = 0
  for (const item of [...flow, stop]) {
    if (item.kind !== 'stop') {
      run.push(item)
      continue
    }
    for (const prose of splitRun(run).map(toProse)) {
      if (prose) found.push(Object.assign(prose, { isPlain: plain > 0 }))
    }
    run = []
    plain += item.plain
  }
  return found
}

/** `markup` supplies the tags. A bilingual page keeps the original, and has the translation below. */
export function proseEdits(
  proses: readonly HtmlProse[],
  changed: ReadonlyMap<Slot, TextUnit>,
  { copy }: Edited,
  bilingual: boolean,
): Edit[] {
  return proses.flatMap((prose) => {
    const translation = changed.get(prose)
    if (!translation) return []
    const pieces = toPieces(prose, translation, { copy, lineBreak: '<br/>', bilingual })
    const text = joinPieces(pieces, escapeText)
    const { start, end, tail, isPlain } = prose
    if (!bilingual) return { start, end, text }
    const below = ` <span lang="vi" style="display:block;margin:0.2em 0 0.8em">${text}</span>`
    return { start: tail, end: tail, text: isPlain ? ` / ${text}` : below }
  })
}
