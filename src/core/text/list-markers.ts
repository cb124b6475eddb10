import type { Range } from './range.ts'

const BULLET = '[•◦▪▫‣⁃●○■□►▶➢➤✓✔☐☑·\\uf0a7\\uf0b7]'
const COUNTER = '(?:\\d{1,3}|[a-z])(?:\\.\\)|[.)])'

/** An item's capital is told from an initial by what follows it, or by being early in the alphabet. */
const CAPITAL = String.raw`[A-Z](?=\)|\.(?:\s\s| [A-Z]{2}))|[A-D](?!\. (?:[A-Z]\.|\w+['’]s))`

/** A bullet or an item's number at the start of a text, with the space after it. */
export const LIST_MARKER = new RegExp(
  `^(?:${BULLET}\\s*|\\[[ xX]\\]\\s+|[-–—*+>]+\\s+|#{1,6}\\s+)*` +
    `(?:(?:${COUNTER}|\\d{1,3}(?:\\.\\d{1,3})+\\.|(?:[ivx]{1,4}|[IVX]{2,4}|${CAPITAL})[.)]|` +
    `[(\\[](?:\\d{1,3}|[a-zA-Z]|[ivx]{1,4})[)\\]])\\s+)?`,
)

const NUMBERED = new RegExp(`(?<=^|\\s)(?:${BULLET} ?)?(${COUNTER}|[A-F][.)])\\s+`, 'g')
/** Fewer may be people's initials. */
const FEWEST_CAPITALS = 3

function valueOf(counter: string): number {
  return /^\d/.test(counter) ? parseInt(counter) : -1000 + counter.charCodeAt(0)
}

/** The markers of a list typed on one line: `1. Wash 2. Dry`. They count up from the line's start. */
export function inlineListMarkers(line: string): Range[] {
  const markers: Range[] = []
  let expected: number | undefined
  for (const match of line.matchAll(NUMBERED)) {
    const value = valueOf(match[1]!)
    if (expected === undefined && match.index > 0) break
    if (value !== (expected ?? value)) continue
    markers.push({ start: match.index, end: match.index + match[0].length })
    expected = value + 1
  }
  return /^[A-F]/.test(line) && markers.length < FEWEST_CAPITALS ? [] : markers
}
