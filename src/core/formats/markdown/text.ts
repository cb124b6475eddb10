import { decodeString } from 'micromark-util-decode-string'
import type { Range } from '../../text/range.ts'
import { type Leaf, leaf, scan, verbatim } from '../inline/inline.ts'

/** A line end takes in the next line's indentation and quote markers. */
export const lineEnd = /[ \t]*(?:\r\n?|\n)[ \t>]*/

/** What other dialects read, and would stand in a sentence as a word. */
const foreignWords = [
  /!?\[\[[^[\]\n]+\]\]/, // wiki links
  /\[-?@[^[\]\n]+\]/, // citations
  /\{\{[^{}\n]*\}\}/, // template values
  /(?<![\\\w$])\$[^\s$](?:[^$\n]*[^\s$\\])?\$(?![\w$])/, // maths, by Pandoc's rule
]

/** What other dialects read, and is no part of a sentence. */
const foreignSigns = [
  /\[![\w-]+\][+-]?|\[TOC\]|\[\^[^[\]\s]+\]/, // alerts, contents, notes defined elsewhere
  /\{%[^{}\n]*%\}|\{[#.:][^{}\n]*\}/, // template tags and attribute lists
  /(?<![^\s>])(?::{3,}|!!!|\?\?\?\+?)(?: ?[\w-]+)?/, // admonitions
  /(?<![\w:]):[a-z][\w+-]*:(?![\w:])/, // emoji
  /(?<!\S)\^[\w-]+$/, // block ids
]

const anyOf = (patterns: RegExp[]): string => patterns.map(({ source }) => source).join('|')
const token = new RegExp(
  `(${lineEnd.source})|(${anyOf(foreignWords)})|(${anyOf(foreignSigns)})|^[ \\t]+|[ \\t]{2,}|\\t| $| (?=[[{:!$^])|(?<=[\\]}:$]) `,
  'g',
)

/** The source of a text node, as leaves. */
export function readText(source: string, range: Range): Leaf[] {
  return scan(source, range, token, decodeString, ([raw, end, word, sign], at) => {
    if (word) return [verbatim(at, raw)]
    if (sign) return [leaf('anchor', at)]
    return [leaf(end && isMeant(source, at) ? 'break' : 'space', at)]
  })
}

/** Most line ends only wrap the text. Some are best kept, as some editors show every one. */
function isMeant(source: string, { start, end }: Range): boolean {
  const before = source.slice(Math.max(0, start - 40), start)
  const after = source.slice(end, end + 60)
  const isSentenceEnd = /[a-z]{4}[.!?]$/.test(before) && /^\p{Lu}/u.test(after)
  const isLabel = /^\*\*[^*\n]+(:\*\*|\*\*:)/.test(after)
  const isFence = /^(:::|\{[%:]|: )/.test(after) || /(:::|!!!|\[!|\{%)[^\n]*$/.test(before)
  return isSentenceEnd || isLabel || isFence
}
