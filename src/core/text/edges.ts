import { LIST_MARKER } from './list-markers.ts'
import { EMOJI } from './protected-spans.ts'
import { type Range, slice, trimmed } from './range.ts'

const CLOSERS: Readonly<Record<string, string>> = {
  '"': '"',
  '“': '”',
  '‘': '’',
  "'": "'",
  '(': ')',
  '[': ']',
  '«': '»',
}
const ORNAMENT = `(?:${EMOJI.source}|</?[a-zA-Z][^<>]{0,150}>|[*_~=|♪♫→←⇒☐☒□\\u200b\\ufeff])`
const LEADING = new RegExp(`^(?:${ORNAMENT}|[.…]{2,}|…|[/:;,.)\\]†‡]+(?=\\s)|\\s)+`, 'u')
/** Emoji, note numbers and the dots of a table of contents, with any stop that follows them. */
const TRAILING = new RegExp(
  `(?:${ORNAMENT}+[.!?]*|\\[\\d{1,3}\\]|(?:\\. ?){4,}\\d*|(?<![.!?])[!?]{2,}|[,;:…]+|--+|—|(?<!\\.)\\.{3})$`,
  'u',
)
const TAIL = 200
/** Each layer that is taken off costs a pass over the sentence. */
const MOST_LAYERS = 20

function count(text: string, character: string): number {
  return text.split(character).length - 1
}

/** How much of each end a quotation mark or bracket takes, if it wraps all or has no partner. */
function wrapping(text: string): [number, number] {
  // Apostrophes are not quotation marks.
  const bare = text.replace(/(?<=\p{L})['’](?=\p{L})/gu, '')
  for (const [opener, closer] of Object.entries(CLOSERS)) {
    const [opens, closes] = [bare.startsWith(opener), bare.endsWith(closer)]
    if (!opens && !closes) continue
    const marks = count(bare, opener) + (opener === closer ? 0 : count(bare, closer))
    if (marks === 1) return opens ? [1, 0] : [0, 1]
    if (marks === 2 && opens && closes) return [1, 1]
  }
  return [0, 0]
}

/**
 * The part of a sentence that is worth a model's attention. The bullets, emoji, wrapping quotes
 * and emphatic stops around it are simply kept. No `unbroken` range is cut.
 */
export function coreOf(sentence: string, unbroken: readonly Range[]): Range {
  const cuts = (at: number): boolean => unbroken.some(({ start, end }) => start < at && at < end)
  let core = trimmed(sentence, { start: 0, end: sentence.length })
  for (let layer = 0; layer < MOST_LAYERS; layer++) {
    const text = slice(sentence, core)
    const [opener, closer] = wrapping(text)
    const lead =
      opener || LIST_MARKER.exec(text)![0].length || (LEADING.exec(text)?.[0].length ?? 0)
    const trail = closer || (TRAILING.exec(text.slice(-TAIL))?.[0].length ?? 0)
    const start = cuts(core.start + lead) ? core.start : core.start + lead
    const end = cuts(core.end - trail) ? core.end : Math.max(start, core.end - trail)
    if (start === core.start && end === core.end) break
    core = trimmed(sentence, { start, end })
  }
  return core
}
