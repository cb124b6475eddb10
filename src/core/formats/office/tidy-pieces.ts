import { type Markup, sequence } from './job.ts'
import type { Piece, Text } from './piece.ts'

/** Joins runs that look alike, and takes out of the sentence what is not its words. */
export function tidy(pieces: readonly Piece[]): Piece[] {
  const joined = join(pieces)
  return joined.map((piece, index): Piece => {
    const { text, markup } = piece
    const before = joined[index - 1]
    // Spaces in a format of their own are an underlined blank to fill in.
    if (piece.kind === 'text' && /^\s{3,}$/.test(text)) return { kind: 'gap', text, markup }
    if (!before || !isRaised(piece)) return piece
    // Vietnamese has no ending to raise in "4th".
    if (
      piece.kind === 'text' &&
      before.kind === 'text' &&
      /\d$/.test(before.text) &&
      /^(st|nd|rd|th)\s*$/i.test(text)
    ) {
      return { ...piece, format: before.format }
    }
    // A typed note mark or a power, which the model would read as part of the word.
    const isMark = /\S$/.test(text) && !/\p{L}{3}/u.test(text)
    const endsWord = !/^[\p{L}\p{N}]/u.test(joined[index + 1]?.text ?? '')
    return isMark && endsWord ? { kind: 'anchor', text, markup } : piece
  })
}

function isRaised(piece: Piece): boolean {
  if (piece.kind === 'link') return piece.pieces.every((inner) => !inner.text || isRaised(inner))
  return piece.kind === 'text' && piece.format.raised === true
}

function join(pieces: readonly Piece[]): Piece[] {
  const joined: Piece[] = []
  let markups: Markup[] = []
  for (const piece of pieces) {
    const last = joined.at(-1)
    if (piece.kind !== 'text') joined.push(piece)
    else if (last?.kind === 'text' && last.format.key === piece.format.key) {
      markups.push(piece.markup)
      joined[joined.length - 1] = { ...last, text: last.text + piece.text }
    } else if (piece.text) {
      markups = [piece.markup]
      joined.push({ ...piece, markup: sequence(markups) })
    }
  }
  return joined
}

/**
 * Splits off what lies before the first word and after the last. It then stays at the edge
 * whatever the alignment says: a heading's bookmark still covers the whole heading.
 */
export function splitEdges(pieces: readonly Piece[]): [Piece[], Piece[], Piece[]] {
  const isInner = (piece: Piece): boolean => piece.kind !== 'anchor' && /\S/.test(piece.text)
  const first = pieces.findIndex(isInner)
  if (first < 0) return [[...pieces], [], []]
  const end = pieces.findLastIndex(isInner) + 1
  const [head, body, tail] = [pieces.slice(0, first), pieces.slice(first, end), pieces.slice(end)]

  const opening = body[0]!
  if (opening.kind === 'text' && /^\s/.test(opening.text)) {
    const text = opening.text.trimStart()
    head.push(withText(opening, opening.text.slice(0, -text.length)))
    body[0] = withText(opening, text)
  }
  const closing = body.at(-1)!
  if (closing.kind === 'text' && /\s$/.test(closing.text)) {
    const text = closing.text.trimEnd()
    tail.unshift(withText(closing, closing.text.slice(text.length), text.slice(-1)))
    body[body.length - 1] = withText(closing, text)
  }
  return [head, body, tail]
}

function withText(piece: Text, text: string, before = ''): Text {
  return { ...piece, text, markup: (job) => piece.format.write(text, job, before) }
}
