import { type Job, type Markup, once, sequence } from './job.ts'

/** How a run of text looks. */
export interface RunFormat {
  /** Equal for runs that look the same, whatever else their markup holds. */
  readonly key: string
  /** Superscript or subscript. */
  readonly raised?: boolean
  /** Vietnamese text in this format. `before` is the character that it follows, if any. */
  write(text: string, job: Job, before: string): string
}

/** What every kind of paragraph is read into. `markup` writes a piece back as it was. */
export type Piece = Text | Fixed | Link

export interface Text {
  readonly kind: 'text'
  readonly text: string
  readonly format: RunFormat
  readonly markup: Markup
}

/** A gap is a tab, a break or a blank to fill in. */
export interface Fixed {
  readonly kind: 'gap' | 'anchor' | 'verbatim'
  readonly text: string
  readonly markup: Markup
  /** For a piece that holds a unit of its own, such as a cross-reference. */
  readonly changed?: (job: Job) => boolean
}

export interface Link {
  readonly kind: 'link'
  readonly text: string
  readonly markup: Markup
  readonly open: Markup
  readonly close: Markup
  readonly pieces: readonly Piece[]
}

export function anchor(markup: Markup): Fixed {
  return { kind: 'anchor', text: '', markup: once(markup) }
}

export function verbatim(text: string, markup: Markup): Fixed {
  return { kind: text.trim() ? 'verbatim' : 'anchor', text, markup }
}

export function link(open: Markup, pieces: readonly Piece[], close: Markup): Piece {
  const text = plainText(pieces)
  const markup = sequence([open, original(pieces), close])
  if (!text.trim()) return { kind: 'anchor', text, markup }
  return { kind: 'link', text, markup, open, close, pieces }
}

/** What stands for a gap in a unit. */
export function gapSign(gap: Fixed): string {
  return gap.text.includes('\n') ? '\n' : '\t'
}

export function plainText(pieces: readonly Piece[]): string {
  return pieces.map((piece) => piece.text).join('')
}

export function original(pieces: readonly Piece[]): Markup {
  return sequence(pieces.map((piece) => piece.markup))
}

/** The names that word processors and converters give to styles for program code. */
export const codeStyle =
  /^(verbatim ?char|source ?(code|text)|(html|inline)? ?code( ?(block|char))?)$/i
