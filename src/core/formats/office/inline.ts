import type { TextUnit } from '../text-unit.ts'
import { type Job, type Markup, sequence } from './job.ts'
import { layUnit } from './lay-unit.ts'
import { liftUnit } from './lift-unit.ts'
import { link, original, type Piece, plainText, type RunFormat, verbatim } from './piece.ts'
import { joinLines } from './soft-breaks.ts'
import { splitEdges, tidy } from './tidy-pieces.ts'

/** The content of a paragraph, cell or label, with at most one unit of its own. */
export interface Inline {
  readonly changed: (job: Job) => boolean
  readonly translated: (job: Job) => readonly Piece[]
  readonly markup: Markup
}

/** Adds the pieces' text to `units`, if it has anything to translate. */
export function readInline(pieces: readonly Piece[], plain: RunFormat, units: TextUnit[]): Inline {
  const [head, body, tail] = splitEdges(tidy(pieces))
  const only = body.length === 1 ? body[0] : undefined

  // A link around everything, as in a table of contents, needs no alignment to find its words.
  if (only?.kind === 'link') {
    const inner = readInline(only.pieces, plain, units)
    return inline(inner.changed, (job) => {
      return [...head, link(only.open, inner.translated(job), only.close), ...tail]
    })
  }

  const nested = leaves(body).flatMap((piece) => ('changed' in piece ? (piece.changed ?? []) : []))
  const nestedChanged = (job: Job): boolean => nested.some((changed) => changed(job))
  if (!leaves(body).some(({ kind, text }) => kind === 'text' && /[\p{L}\p{N}]/u.test(text))) {
    return inline(nestedChanged, () => pieces)
  }

  const lifted = liftUnit(body, plain)
  const { unit, rebreak } = joinLines(lifted.unit)
  const index = units.push(unit) - 1
  // Where the text is the same, the source's own marks are right, wherever alignment put them.
  const ownChanged = (job: Job): boolean => job.translations[index]!.text !== unit.text
  const translated = (job: Job): readonly Piece[] =>
    ownChanged(job)
      ? [...head, ...layUnit(rebreak(job.translations[index]!), lifted), ...tail]
      : pieces
  return inline((job) => ownChanged(job) || nestedChanged(job), translated)
}

/**
 * Text that its host sentence must keep in one place, but that is translated by itself: a
 * cross-reference, a form field. A mark on the wrong words would be overwritten at the next update.
 */
export function island(open: Markup, pieces: Piece[], close: Markup, inner: Inline): Piece {
  const markup = sequence([open, inner.markup, close])
  return { ...verbatim(plainText(pieces), markup), changed: inner.changed }
}

function inline(changed: Inline['changed'], translated: Inline['translated']): Inline {
  return { changed, translated, markup: (job, echo) => original(translated(job))(job, echo) }
}

function leaves(pieces: readonly Piece[]): Piece[] {
  return pieces.flatMap((piece) => (piece.kind === 'link' ? leaves(piece.pieces) : piece))
}
