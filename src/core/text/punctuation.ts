import type { Edit } from './splice.ts'

const PLAIN: readonly (readonly [RegExp, string])[] = [
  [/\s*(?:—|―|--+)\s*/, ' - '],
  [/[“”„«»]/, '"'],
  [/[‘’‛ʼ]/, "'"],
  [/[‐‑‒–−]/, '-'],
  [/…/, '...'],
  // A word straight after a slash would be cut into pieces that the model hardly knows.
  [/(?<=\p{L}{3})\/(?=\(?\p{L}{3})/u, ' / '],
  [/[\xad\u200b-\u200f\u2060\ufeff]/, ''],
  [/\s{2,}|[^\S ]/, ' '],
]
const DECOMPOSED = /\p{L}\p{M}+|[ﬀ-ﬆ]/u
const TYPOGRAPHIC = new RegExp(
  [...PLAIN.map(([p]) => p), DECOMPOSED].map((p) => `(${p.source})`).join('|'),
  'gu',
)

/** The edits that turn typeset text into the plain characters that models were trained on. */
export function plainEdits(text: string): Edit[] {
  return Array.from(text.matchAll(TYPOGRAPHIC), (match) => ({
    start: match.index,
    end: match.index + match[0].length,
    text: PLAIN.find((_, i) => match[i + 1] !== undefined)?.[1] ?? match[0].normalize('NFKC'),
  }))
}

/** Gives a translation its source's kind of quotes and dashes. Its length does not change. */
export function typesetLike(source: string, translation: string): string {
  let text = translation
  if (/[“”]/.test(source)) text = text.replace(/(?<![^\s([])"/g, '“').replaceAll('"', '”')
  if (source.includes('‘')) text = text.replace(/(?<![^\s([“])'/g, '‘').replaceAll("'", '’')
  const dash = /—| – /.exec(source)?.[0].trim()
  return dash && !source.includes(' - ') ? text.replaceAll(' - ', ` ${dash} `) : text
}
