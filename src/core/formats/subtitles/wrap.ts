import { joinsNext } from '../../text/compounds.ts'
import { matchRanges } from '../../text/range.ts'
import { best } from '../../text/sorted-ranges.ts'

/** The common limit for subtitles in Latin letters. */
const lineLength = 42
/** A third line covers the picture, so two lines may each run this far over. */
const overrun = 5

/** These lean on the word that follows. */
const leaning =
  /(?:^| )(?:các|những|một|của|và|hoặc|nhưng|với|cho|để|ở|tại|từ|về|trong|bởi|vì|mà|rằng|khi|nếu|đã|đang|sẽ|rất|sự|cái|chiếc|chúng)$/i
/** These start a phrase, so a break before them cannot split a word of several syllables. */
const opening =
  /^(?:các|những|một|của|và|hoặc|nhưng|với|để|ở|tại|về|trong|bởi|vì|mà|rằng|khi|nếu|đã|đang|sẽ|là|thì|không|được|tôi|chúng) /i

/** `besides`: the width of any dash or speaker's name on the first line. */
export function linesNeeded(text: string, besides: number): number {
  const length = text.length + besides
  const lines = Math.ceil(length / lineLength)
  return lines === 3 && length <= 2 * (lineLength + overrun) ? 2 : lines
}

/** Turns spaces into line breaks: lines of like length, that end at a pause where they can. */
export function wrap(text: string, lines: number, besides = 0): string {
  if (lines < 2) return text
  const even = (text.length + besides) / lines
  const limit = Math.max(lineLength, even)
  const spaces = matchRanges(text.slice(0, 2 * even + lineLength), / /g).map(({ start }) => start)
  const joins = joinsNext(text.split(' ', spaces.length + 1))
  const cut = best(spaces, (at) => {
    const [line, rest] = [text.slice(0, at), text.slice(at + 1, at + 12)]
    const width = at + besides
    const over =
      Math.max(0, width - limit) + Math.max(0, text.length - at - 1 - limit * (lines - 1))
    const pause = /[.!?]$/.test(line) ? 14 : /[,;:]$/.test(line) ? 10 : 0
    const phrase = (opening.test(rest) ? 6 : 0) - (leaning.test(line) ? 8 : 0)
    const inName = /\p{Lu}\S*$/u.test(line) && /^\p{Lu}/u.test(rest) && !pause ? 6 : 0
    const inWord = joins[spaces.indexOf(at)] ? 16 : 0
    return pause + phrase - inName - inWord - Math.abs(width - even) - 20 * over
  })
  if (cut === undefined) return text
  return `${text.slice(0, cut)}\n${wrap(text.slice(cut + 1), lines - 1)}`
}
