import {
  leadingAbbreviations,
  numberingAbbreviations,
  sentenceOpeners,
  trailingAbbreviations,
} from './abbreviations.ts'
import { inlineListMarkers, LIST_MARKER } from './list-markers.ts'
import { NUMBER_OR_BLANK } from './number-sign.ts'
import { BLANK } from './protected-spans.ts'
import { matchRanges, type Range, shift, slice, trimmed } from './range.ts'
import { overlapping } from './sorted-ranges.ts'

/** These end a sentence whatever stands before them. */
const HARD_BREAK = new RegExp(
  [
    /[\t\n\v\f\r\x85\u2028\u2029]+| {4,}/.source,
    // Arrows, tick boxes, and the signs between the items of a menu or a letterhead
    / (?=--?> |[→⇒☐☑☒□•]|[|·>] \p{Lu}\p{Ll})/u.source,
    // A form's next label, but not the rest of an exercise's sentence
    String.raw`(?<=${BLANK}) +(?=\p{Lu}(?:[^.!?\n]{0,40}:|[^!?\n]{0,40}${BLANK}|[^.!?\n]{0,20}$))`,
  ].join('|'),
  'gmu',
)
/** Stops, spaced ones too, then closing quotes, brackets and note numbers, then space. */
const ENDING = /(?<![.!?…])([.!?…]+(?: \.(?!\w)){0,9})(?! \.(?!\w))(?:["'”’)\]»]|\[\w{1,3}\])*\s+/g
const NUMBER_AHEAD = new RegExp(`^(?:[$(]|${NUMBER_OR_BLANK})`)
const CONTEXT = 40

function periodEndsSentence(before: string, after: string): boolean {
  const word = /[\p{L}°º.]*$/u.exec(before)![0]
  const key = word.toLowerCase()
  const next = /^["'“‘(]?(\p{L}*)(\.?)/u.exec(after)!
  const opensSentence = sentenceOpeners.has(next[1]!) && !(next[1]!.length === 1 && next[2])
  if (leadingAbbreviations.has(key) && (word !== word.toUpperCase() || !opensSentence)) return false
  const isNumbered = NUMBER_AHEAD.test(after) || (key !== 'no' && after.startsWith('No.'))
  if (isNumbered && numberingAbbreviations.has(key)) return false
  const isInitials = /^(?:\p{L}\.)*\p{L}$/u.test(word) && !/[\d'’]\p{L}$/u.test(before)
  return isInitials || trailingAbbreviations.has(key) ? opensSentence : true
}

/** People type whole messages in lower case. Anywhere else, a small letter means no new sentence. */
function endsTypedSentence(stops: string, before: string): boolean {
  const isPlainWord = /(?:^| )(?!etc$)[a-z]{3,}$/.test(before) && before === before.toLowerCase()
  return isPlainWord && (stops === '.' ? periodEndsSentence(before, '') : /^[!?]+$/.test(stops))
}

function endsSentence(stops: string, before: string, after: string): boolean {
  if (/^[,;:]|^["'“‘([]\p{Ll}/u.test(after)) return false
  if (/^\p{Ll}+(?!\p{L})/u.test(after)) return endsTypedSentence(stops, before)
  if (stops === '.') return periodEndsSentence(before, after)
  const dots = stops.replaceAll('…', '...').replace(/[^.]/g, '').length
  const isPause = dots === 3 && !/[!?]/.test(stops)
  return !isPause || (!/[\s[(]$/.test(before) && !/^I\b/.test(after))
}

function boundaries(line: string): number[] {
  const markers = inlineListMarkers(line)
  const cuts = markers.map(({ start }) => start)
  const marked = [{ start: 0, end: LIST_MARKER.exec(line)![0].length }, ...markers.slice(1)]
  const asides = matchRanges(line, /(?<=[^.!?\s] )\([^()]{1,300}\)/g)
  for (const match of line.matchAll(ENDING)) {
    const stop = { start: match.index, end: match.index + 1 }
    if ([marked, asides].some((ranges) => overlapping(ranges, stop, (r) => r).length > 0)) continue
    const end = match.index + match[0].length
    const isQuoted = match[0].trimEnd() !== match[1]
    const after = line.slice(end, end + CONTEXT)
    if (isQuoted && /^\p{Ll}/u.test(after)) continue
    const before = line.slice(Math.max(0, match.index - CONTEXT), match.index)
    if (endsSentence(match[1]!, before, after)) cuts.push(end)
  }
  return cuts.sort((a, b) => a - b)
}

/** The sentences of a text, without the space around them. None ends inside an `unbroken` range. */
export function splitSentences(text: string, unbroken: readonly Range[] = []): Range[] {
  const isFree = (range: Range): boolean => overlapping(unbroken, range, (r) => r).length === 0
  const breaks = matchRanges(text, HARD_BREAK).filter(isFree)
  const sentences: Range[] = []
  let lineStart = 0
  for (const gap of [...breaks, { start: text.length, end: text.length }]) {
    const line = trimmed(text, { start: lineStart, end: gap.start })
    const cuts = boundaries(slice(text, line)).map((cut) =>
      shift({ start: cut, end: cut }, line.start),
    )
    let start = line.start
    for (const { end } of [...cuts.filter(isFree), line]) {
      if (end > start) sentences.push(trimmed(text, { start, end }))
      start = end
    }
    lineStart = gap.end
  }
  return sentences
}
