import { limits } from '../limits.ts'
import { Problem } from '../problem.ts'

/** `cause` goes on from "It". */
export function tooLarge(cause: string): never {
  throw new Problem('too-large', `It ${cause}. Split it into smaller files.`)
}

export function checkCount(count: number, limit: number, things: string): void {
  if (count > limit) tooLarge(`has over ${limit.toLocaleString('en')} ${things}`)
}

/** Stops at the limit, so that a refusal is quick. The pattern must be global. */
export function checkMatches(text: string, pattern: RegExp, limit: number, things: string): void {
  const matches = text.matchAll(pattern)
  for (let count = 1; !matches.next().done; count++) checkCount(count, limit, things)
}

export function checkDepth(depth: number): void {
  if (depth <= limits.nesting) return
  const advice = 'Save a simpler copy and try again.'
  throw new Problem('too-large', `It nests over ${limits.nesting} levels deep. ${advice}`)
}

/** Excel's rows and cells are not counted: they are dropped as they are read. */
const element = /<(?![/!?]|(?:\w{1,9}:)?(?:row|c|f|v)[ >/])/g
const paragraph = /<(?:\w{1,9}:)?(?:p|h\d?|div|li|t[dh]|d[dt]|si|is)[ >]| t="str"/gi

/** Refuses HTML or XML whose tree would not fit in memory, before any of it is built. */
export function checkMarkup(parts: readonly Uint8Array[]): void {
  const markup = parts
    .map((part) => Buffer.from(part.buffer, part.byteOffset, part.length).toString('latin1'))
    .join('')
  checkMatches(markup, paragraph, limits.paragraphs, 'paragraphs and cells of text')
  checkMatches(markup, element, limits.elements, 'tags')
}
