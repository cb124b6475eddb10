/** A typing mistake or a word or two may be replaced, however short the text. */
const slip = 20

/**
 * What an edit means for the history entry that holds the text from before it:
 * - `ignore`: text was only taken off the end, as when it is being rubbed out.
 * - `rewrite`: most of the old text is still there.
 * - `add`: it is another text now, and the old one is worth keeping.
 */
export function judgeEdit(before: string, after: string): 'ignore' | 'rewrite' | 'add' {
  if (before.startsWith(after)) return 'ignore'
  const shorter = Math.min(before.length, after.length)
  let head = 0
  while (head < shorter && before[head] === after[head]) head++
  let tail = 0
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++
  return before.length - head - tail <= Math.max(slip, before.length / 2) ? 'rewrite' : 'add'
}
