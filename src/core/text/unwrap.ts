import { LIST_MARKER } from './list-markers.ts'
import { functionWords, wordSet } from './words.ts'

/** Lines shorter than this were ended on purpose, unless they stop in mid-phrase. */
const NARROWEST_COLUMN = 45
const SENTENCE_END = /[.!?…:]["'”’)\]]*$/
const danglingWords = wordSet(
  `a an the of to in on at by for from with and or that as is are was were`,
)
/** Words that keep their hyphen when a line ends after them. */
const compoundStarts = wordSet(`
  self well non long short high low full part half cross ex all so first second third one two three
  four five six twenty thirty forty fifty sixty real large small open decision state e`)

const lastWord = (line: string): string => /[\p{L}'’-]*$/u.exec(line.slice(-40))![0]
const firstWord = (line: string): string => /^\S*/.exec(line)![0]

function isStructure(line: string): boolean {
  return !/\p{L}/u.test(line) || /\S(?:\t| {4})|^\|/.test(line)
}

/** Whether `next` goes on from `line`, in a block whose longest line is `width`. */
function continues(line: string, next: string, width: number, hyphenated: boolean): boolean {
  if (isStructure(line) || isStructure(next) || LIST_MARKER.exec(next)![0] || /^#/.test(line))
    return false
  const goesOn = /^["“‘(]?\p{Ll}/u.test(next)
  if (/\p{L}[-\xad]$/u.test(line)) return true
  if (danglingWords.has(lastWord(line)) && (goesOn || line.includes(' '))) return true
  const isFull = line.length + 1 + firstWord(next).length >= width * 0.85
  if (!isFull || SENTENCE_END.test(line)) return false
  if (goesOn)
    return hyphenated || width >= NARROWEST_COLUMN || (width >= 25 && SENTENCE_END.test(next))
  return false
}

function join(line: string, next: string): string {
  if (line.endsWith('\xad')) return line.slice(0, -1)
  if (!/\p{L}-$/u.test(line.slice(-2))) return `${line} `
  const start = lastWord(line).slice(0, -1).toLowerCase()
  const rest = firstWord(next)
  const isCompound =
    compoundStarts.has(start) || start.includes('-') || /^\P{Ll}|-\p{L}/u.test(rest)
  return isCompound ? line : line.slice(0, -1)
}

function unwrapBlock(block: string): string {
  const parts = block.split(/(\r\n|\r|\n)/)
  const lines = parts.filter((_, i) => i % 2 === 0).map((line) => line.trim())
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), 0)
  const hyphenated = lines.some((line) => /\p{Ll}-$/u.test(line))
  const joins = lines.slice(1).map((next, i) => continues(lines[i]!, next, width, hyphenated))
  // Verse starts each line with a capital; prose does so only before a name or a number.
  const isProse = joins.includes(true) || width >= 60
  const beforeName = (line: string, next: string): boolean =>
    isProse &&
    width >= NARROWEST_COLUMN &&
    line.length + 1 + firstWord(next).length >= width * 0.9 &&
    line.split(' ').some((word) => functionWords.has(word)) &&
    (joins.includes(true) || SENTENCE_END.test(next)) &&
    !SENTENCE_END.test(line) &&
    !isStructure(line) &&
    !isStructure(next) &&
    !LIST_MARKER.exec(next)![0]
  const joined = joins.map((sure, i) => sure || beforeName(lines[i]!, lines[i + 1]!))
  return lines
    .map((_, i) => {
      const line = joined[i - 1] ? parts[2 * i]!.trimStart() : parts[2 * i]!
      return joined[i] ? join(line.trimEnd(), lines[i + 1]!) : line + (parts[2 * i + 1] ?? '')
    })
    .join('')
}

/** Rejoins sentences that a PDF or an e-mail broke across lines. Lists and verse keep their lines. */
export function unwrap(text: string): string {
  return text
    .split(/((?:\r\n|\r(?!\n)|\n)(?:[ \t]*(?:\r\n|\r|\n))+)/)
    .map((part, i) => (i % 2 === 0 ? unwrapBlock(part) : part))
    .join('')
}
