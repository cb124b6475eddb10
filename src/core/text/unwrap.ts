import { LIST_MARKER } from './list-markers.ts'
import { functionWords, wordSet } from './words.ts'

/** Lines with no blank one between them. */
interface Block {
  /** The longest line's length. */
  readonly width: number
  /** Narrow blocks are lists or verse, unless they read as whole sentences. */
  readonly isColumn: boolean
}

/** How sure it is that a line was broken only because it was full. */
type Wrap = 'sure' | 'likely' | 'possible' | 'no'

const LINE_END = /(\r\n|\r|\n)/
const BLANK_LINES = /((?:\r\n|\r(?!\n)|\n)(?:[ \t]*(?:\r\n|\r|\n))+)/
const SENTENCE_END = /[.!?…:]["'”’)\]]*$/
/** A line of a letterhead or a message's header: `Tel: 123`, or only an address. */
const FIELD = /^(?:\p{Lu}[\p{L}-]*:\s|(?:www\.|https?:|[\w.+-]+@)\S*[^\s.]$)/u
const QUOTED = /^( *>[> ]*)(?![> ]).+(?:(?:\r\n|\r|\n)\1(?![> ]).+)*/gm
const HYPHEN_END = /\p{L}[-\xad]$/u
/** No line ends with one of these on purpose. */
const danglers = wordSet('a an the of and or')
/** Words that keep their hyphen when a line ends after them. */
const compoundStarts = wordSet(`
  self well non long short high low full half cross first second third one two three four five six
  twenty thirty forty fifty sixty large small open decision e`)

const lastWord = (line: string): string => /[\p{L}'’-]*$/u.exec(line.slice(-40))![0]
const firstWord = (line: string): string => /^\S*/.exec(line)![0]

function isTabular(line: string): boolean {
  return !/[\p{L}.]/u.test(line) || /\S(?:\t| {4})|^[|#>]/.test(line)
}

function wrapOf(line: string, next: string, { width, isColumn }: Block): Wrap {
  if (isTabular(line) || isTabular(next) || LIST_MARKER.exec(next)![0]) return 'no'
  if (HYPHEN_END.test(line) || (line.includes(' ') && danglers.has(lastWord(line)))) return 'sure'
  if (FIELD.test(next) && !functionWords.has(lastWord(line))) return 'no'
  const fullness = (line.length + 1 + firstWord(next).length) / width
  if (!isColumn || fullness < 0.7) return 'no'
  const goesOn = /^["“‘(]?\p{Ll}/u.test(next)
  if (goesOn && !SENTENCE_END.test(line) && (width >= 45 || !line.endsWith(','))) return 'sure'
  // Verse starts each line with a capital; prose does so only before a name or a sentence.
  if (fullness < 0.9 || width < 45) return 'no'
  if (SENTENCE_END.test(line)) return 'possible'
  const isMidPhrase = functionWords.has(lastWord(line)) || /^\d/.test(next)
  return isMidPhrase && SENTENCE_END.test(next) ? 'sure' : 'likely'
}

function joinTo(line: string, next: string): string {
  if (!HYPHEN_END.test(line)) return `${line} `
  const start = lastWord(line).slice(0, -1).toLowerCase()
  const isCompound =
    compoundStarts.has(start) || start.includes('-') || /^\P{Ll}|-\p{L}/u.test(firstWord(next))
  return isCompound && line.endsWith('-') ? line : line.slice(0, -1)
}

function unwrapBlock(text: string): string {
  const parts = text.split(LINE_END)
  const lines = parts.filter((_, i) => i % 2 === 0).map((line) => line.trim())
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), 0)
  const isSentences = /^\P{Ll}/u.test(lines[0]!) && SENTENCE_END.test(text.trimEnd().slice(-8))
  const isColumn =
    width >= 45 || (isSentences && width >= 30) || lines.some((line) => HYPHEN_END.test(line))
  const wraps = lines.slice(1).map((next, i) => wrapOf(lines[i]!, next, { width, isColumn }))

  // Doubtful lines are joined when enough of their neighbours surely are.
  const sureShare = wraps.filter((wrap) => wrap === 'sure').length / wraps.length
  const needed = { sure: 0, likely: 0.25, possible: 0.5, no: Infinity }
  const joined = wraps.map((wrap) => sureShare >= needed[wrap])
  return lines
    .map((_, i) => {
      const line = joined[i - 1] ? parts[2 * i]!.trimStart() : parts[2 * i]!
      return joined[i] ? joinTo(line.trimEnd(), lines[i + 1]!) : line + (parts[2 * i + 1] ?? '')
    })
    .join('')
}

/** Lines that a reply quotes, all at one depth. */
function unwrapQuoted(lines: string, marks: string): string {
  const bare = lines.replace(/^.+/gm, (line) => line.slice(marks.length))
  return unwrapBlock(bare).replace(/^.+/gm, (line) => marks + line)
}

/** Rejoins sentences that a PDF or an e-mail broke across lines. Lists and verse keep their lines. */
export function unwrap(text: string): string {
  return text
    .replace(QUOTED, unwrapQuoted)
    .split(BLANK_LINES)
    .map((part, i) => (i % 2 === 0 ? unwrapBlock(part) : part))
    .join('')
}
