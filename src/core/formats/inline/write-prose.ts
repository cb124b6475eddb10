import type { Range } from '../../text/range.ts'
import { type MarkNode, markTree } from '../mark-tree.ts'
import type { TextUnit } from '../text-unit.ts'
import type { Prose } from './prose.ts'

/** Text that is still to be escaped, or markup that is ready. */
export type Piece =
  | { readonly role: 'text' | 'break' | 'atom'; readonly text: string }
  /** The two tags of a pair have the same `pair`. */
  | { readonly role: 'open' | 'close'; readonly text: string; readonly pair: number }

export interface PieceOptions {
  readonly copy: (range: Range) => string
  /** Stands for a line break that the original did not have. */
  readonly lineBreak: string
  /** The original is beside it, and already has the pictures and note marks. */
  readonly bilingual?: boolean | undefined
}

/** A translation with the original's markup put back. */
export function toPieces(
  { markup, breaks }: Pick<Prose, 'markup' | 'breaks'>,
  translation: TextUnit,
  { copy, lineBreak, bilingual }: PieceOptions,
): Piece[] {
  const pieces: Piece[] = []
  let lines = 0
  const add = (node: MarkNode): void => {
    if (typeof node === 'string') {
      for (const text of node.split(/(\n)/).filter(Boolean)) {
        const written = text === '\n' ? breaks[lines++] : undefined
        if (text !== '\n') pieces.push({ role: 'text', text })
        else pieces.push({ role: 'break', text: written ? copy(written) : lineBreak })
      }
      return
    }
    const { open, close, spaced } = markup[node.mark.id]!
    if (close) {
      const pair = pieces.length
      pieces.push({ role: 'open', text: copy(open), pair })
      node.children.forEach(add)
      pieces.push({ role: 'close', text: copy(close), pair })
    } else if (!bilingual || node.mark.kind === 'verbatim') {
      pieces.push({ role: 'atom', text: copy(open) })
      if (spaced) pieces.push({ role: 'text', text: ' ' })
    }
  }
  markTree(translation).forEach(add)
  return pieces
}

export function joinPieces(pieces: readonly Piece[], escape: (text: string) => string): string {
  return pieces.map(({ role, text }) => (role === 'text' ? escape(text) : text)).join('')
}
