import type { Range } from '../text/range.ts'

/**
 * What a translation owes to a mark:
 * - `style` (bold, a colour) covers the matching words, in as many pieces as that takes.
 * - `link` comes back exactly once, as one piece that is not empty.
 * - `verbatim` (inline code, a field's result) comes back exactly once, with its text unchanged.
 * - `anchor` (a note mark, a picture, a bookmark) is empty and comes back exactly once. Anchors
 *   keep their order, so they can stand for things that come in pairs.
 */
export type MarkKind = 'style' | 'link' | 'verbatim' | 'anchor'

export interface Mark extends Range {
  readonly kind: MarkKind
  /** The format's own key to the markup that this stands for. Unique within a source unit. */
  readonly id: number
}

/** A paragraph, cell, title or cue, without its markup. Line breaks and tabs in it are kept. */
export interface TextUnit {
  readonly text: string
  readonly marks: readonly Mark[]
  /** The text was recognised from a picture, and may be misread. */
  readonly doubtful?: boolean
}
