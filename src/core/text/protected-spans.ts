import { LinkifyIt } from 'linkify-it'
import { matchRanges, type Range } from './range.ts'
import { outerFirst } from './sorted-ranges.ts'

const links = new LinkifyIt({ fuzzyLink: true })

const FILE_TYPES =
  'txt|pdf|docx?|xlsx?|pptx?|od[tps]|csv|tsv|json|xml|ya?ml|toml|ini|cfg|conf|log|md|html?|css|[jt]sx?|' +
  'py|sh|bat|exe|dll|zip|rar|gz|tar|png|jpe?g|gif|svg|mp[34]|wav|srt|epub'
const PATH_END = String.raw`[^\s"'”’<>|]*[\w/\\~*]`

const OPERATOR = '(?:[=+*^×÷≤≥≠≈<>]|[<>!=]=)'
/** A variable or a whole number. Decimals are left for their separators to be changed. */
const OPERAND = String.raw`(?:\d*[b-zB-HJ-Z]\d?\b|\d+(?![.,]\d))`

/** Where a form or an exercise is filled in. */
export const BLANK = String.raw`(?:_{3}|\.{5}|…[….])`

const PATTERNS = [
  new RegExp(String.raw`${BLANK}[_.…]*(?:/(?:\d*[_.…]+|\d+))*`),
  // A terminal's colours
  new RegExp(String.raw`\x1b\[[\d;]*m`),
  /`[^`\n]+`/,
  /<\/?[A-Za-z][\w:-]*(?:\s+[\w:-]+=(?:"[^"<>]*"|'[^'<>]*'|[^\s<>]+))*\s*\/?>|&(?:[a-z]{2,8}|#\d+|#x[\da-f]+);/,
  // Placeholders
  /\{\{[^{}\n]{1,80}\}\}|\{%[^%\n]{1,80}%\}|[$#%]?\{[\w.:,$#[\] -]{0,60}\}|%\w+%|\$[A-Za-z_]\w+/,
  /(?<!\d)%(?:\d+\$|\(\w+\))?[-+0#]?\d*(?:\.\d+)?l{0,2}[sdifux@](?![a-z])|(?<!\d)%\d\b/,
  // Addresses that linkify-it leaves, and paths
  new RegExp(String.raw`\b[a-z][a-z\d+]{1,15}://${PATH_END}|\b(?:www\.|localhost:)${PATH_END}`),
  /(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|(?<![\w&])[@#][A-Za-z_]\w+/,
  new RegExp(String.raw`(?:\b[A-Za-z]:|\\)\\(?:[\w.()-]+(?: [\w.()-]+){0,3}\\)*(?:${PATH_END})?`),
  new RegExp(String.raw`(?<![^\s("'“‘])(?:~|\.{1,2})?/[\w.]${PATH_END}`),
  new RegExp(String.raw`(?<![\w./\\-])[\w./\\-]*\w\.(?:${FILE_TYPES})\b`),
  // Formulas, and words with a sign in them that prose does not use
  new RegExp(String.raw`(?<![\w.])${OPERAND}(?: ?${OPERATOR} ?${OPERAND})+(?![\w.]*\w)`),
  /(?<![\w\\^])\w*[\\^][\w\\^]+|\b[A-Z](?:\+\+|#)/,
  // Abbreviations of three initials or more, which have no Vietnamese form
  /(?<![\w.])(?!U\.S\.A)(?:[A-Z]\.){2,}[A-Z]\b(?:\.(?= [^A-Z]))?/,
  // Official documents' numbers: `78/2021/TT-BTC`, `12/QĐ-UBND`
  /\b\d+\/(?:\d{4}\/|(?=[A-ZĐ]+-))[A-ZĐ]{2}[A-ZĐ\d]*(?:[-/][A-ZĐ][A-Za-zĐ\d]*)*/,
  // Citations
  /\b(?:arXiv|doi|DOI|ISBN):? ?\d[\w./-]*\w|\b(?:[A-Z]\. ){0,4}[A-Z][a-z]+ et al\b\.?(?!$)/,
  // A spreadsheet's formulas and fixed cells, and Python's special names
  /(?<!\S)=[A-Z$][\w$:!()+*/,.-]*[\d)]|\$[A-Z]{1,3}\$\d+|\b__[a-z]+__\b/,
  // Code in prose: calls, snake_case, camelCase, options, key combinations
  /(?<![\w.])[A-Za-z_][\w.]*\(\)|\b_*[A-Za-z][A-Za-z\d]*(?:_+[A-Za-z\d]+)+_*|\b[a-z]{2,}(?:[A-Z][a-z\d]+)+\b/,
  /(?<!\S)--[a-z][\w-]*(?:=\S*\w)?|\b(?:(?:Ctrl|Alt|Shift|Cmd|Win) ?\+ ?)+\w+/,
]
const SPAN = new RegExp(PATTERNS.map(({ source }) => source).join('|'), 'g')

/** One picture, with its modifiers. Several in a row touch, and so are merged. */
export const EMOJI =
  /[#*\d]\ufe0f?\u20e3|[\p{Extended_Pictographic}\p{Regional_Indicator}](?:\p{Emoji_Modifier}|\p{Variation_Selector}|\u200d|[\u{e0020}-\u{e007f}])*/gu

/** In order, with those that overlap or touch made one. */
export function merged(ranges: readonly Range[]): Range[] {
  const result: Range[] = []
  for (const range of ranges.toSorted(outerFirst)) {
    const last = result.at(-1)
    if (!last || range.start > last.end) result.push(range)
    else result[result.length - 1] = { start: last.start, end: Math.max(last.end, range.end) }
  }
  return result
}

/** What is not language, and must come back byte for byte: URLs, paths, placeholders, code, emoji. */
export function protectedSpans(text: string): Range[] {
  const addresses = /\w[.:]\S/.test(text) ? (links.match(text) ?? []) : []
  return merged([
    // "arrived.It was late" is a missing space, not a site in Italy.
    ...addresses
      .filter(({ schema, raw }) => schema || !/\.[A-Z][a-z]+$/.test(raw))
      .map(({ index, lastIndex }) => ({ start: index, end: lastIndex })),
    ...matchRanges(text, SPAN),
    ...matchRanges(text, EMOJI),
  ])
}
