import { type Inline, isSpan, plainText } from './inline.ts'
import { hasWords, trim } from './prose.ts'

/** Cuts running text where it is no sentence, but items that a style sheet sets apart. */
export function splitRun(inlines: readonly Inline[]): (readonly Inline[])[] {
  const items = trim(inlines)
  const worded = items.filter((item) => hasWords([item]))
  const [only] = worded
  if (worded.length === 1 && isSpan(only!) && items.length === 1) {
    const parts = splitRun(only.children)
    return parts.length > 1 ? parts : [inlines]
  }
  // A menu: links, with only signs between them.
  if (
    worded.length > 1 &&
    worded.every(({ kind }) => kind === 'link') &&
    !/[.!?]$/.test(plainText(items))
  ) {
    return worded.flatMap((link) => splitRun([link]))
  }

  const parts: Inline[][] = [[]]
  for (const item of inlines) {
    const last = parts.at(-1)!.at(-1)
    if (last && isSpan(last) && isSpan(item) && wouldFuse(last, item)) parts.push([])
    parts.at(-1)!.push(item)
  }
  return parts
}

/** As in `<span>1</span><span>Overview</span>`. */
function wouldFuse(left: Inline, right: Inline): boolean {
  return /[\p{Ll}\d]$/u.test(plainText([left])) && /^\p{Lu}\p{Ll}/u.test(plainText([right]))
}
