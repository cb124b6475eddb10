import { encodeHTML } from 'entities'
import type { Piece } from '../inline/write-prose.ts'

/** Only where Markdown would read a sign as markup, so that the file stays pleasant to edit. */
const special =
  /[*`[\]|]|\\(?![\p{L}\d ])|(?<![\p{L}\d])_|_(?![\p{L}\d])|<(?! )|&(?=#?\w+;)|\$(?=\$)|(?<=\$)\$|~/gu

export function escapeMarkdown(text: string): string {
  // An address would take in the backslash of a closing bracket.
  return text.replace(special, '\\$&').replace(/(:\/\/[^\s\\]*)\\\]/g, '$1&rsqb;')
}

const delimiters: Readonly<Record<string, string>> = {
  '*': 'em',
  _: 'em',
  '**': 'strong',
  __: 'strong',
  '~': 'del',
  '~~': 'del',
}

/** Joins a translation's pieces so that they parse as the same text and marks. */
export function joinMarkdown(pieces: readonly Piece[]): string {
  const texts = pieces.map(({ role, text }, index) => {
    if (role === 'text') return escapeAmong(text, pieces[index - 1], pieces[index + 1])
    // At the start of a line, a comment would turn the rest of the line into raw HTML.
    return startsLine(pieces[index - 1]) && /^<[!?]/.test(text) ? `<wbr>${text}` : text
  })
  const open: string[] = []
  pieces.forEach((piece, index) => {
    if (piece.role === 'close') {
      const tag = delimiters[piece.text]
      if (tag && !canPair(texts, piece.pair, index, open.slice(0, -1))) {
        texts[piece.pair] = `<${tag}>`
        texts[index] = `</${tag}>`
      }
      open.pop()
    } else if (piece.role === 'open') open.push(piece.text)
  })
  return texts.join('')
}

function startsLine(before: Piece | undefined): boolean {
  return !before || before.role === 'break'
}

function escapeAmong(text: string, before?: Piece, after?: Piece): string {
  let escaped = escapeMarkdown(text)
  if (startsLine(before)) {
    escaped = escaped
      .replace(/^(?:#+(?!\S)|[-+](?!\S)|>|[-=:][-=: ]*$)/, '\\$&')
      .replace(/^(\d+)([.)])(?!\S)/, '$1\\$2')
  } else if (before?.text.endsWith(']')) escaped = escaped.replace(/^[(:]/, '\\$&')
  // A bare address would take in a backslash, but not an entity.
  if (/^(https?:|www\.)/.test(before?.text ?? ''))
    escaped = escaped.replace(
      /^(\S*?)\\(.)/,
      (_, signs: string, sign: string) => signs + encodeHTML(sign),
    )
  if (after?.text.startsWith('[')) escaped = escaped.replace(/!$/, '\\!')
  // A heading would drop it.
  return after ? escaped : escaped.replace(/ (#+)$/, ' \\$1')
}

/**
 * Whether `*` and its kin open and close here, by CommonMark's rules for what may flank them.
 * Where they might not, as in `**“a”**b`, the HTML tag is written instead.
 */
function canPair(texts: readonly string[], open: number, close: number, around: string[]): boolean {
  const delimiter = texts[open]!
  const flanks = (outer = ' ', inner = ' '): boolean => {
    if (/\s/.test(inner)) return false
    if (/\s/.test(outer)) return true
    // Runs of one sign merge, which is safe only for `***`.
    if (outer === delimiter[0])
      return (
        around.length === 1 &&
        around[0]!.length + delimiter.length === 3 &&
        outer !== '~' &&
        texts[open - 1] === around[0]
      )
    if (/[\p{P}\p{S}]/u.test(outer)) return /[\p{L}\d]/u.test(inner) || around.length === 0
    return !delimiter.startsWith('_') && around.length === 0 && /[\p{L}\d]/u.test(inner)
  }
  return (
    !around.includes(delimiter) &&
    flanks(texts[open - 1]?.at(-1), texts[open + 1]![0]) &&
    flanks(texts[close + 1]?.[0], texts[close - 1]!.at(-1))
  )
}
