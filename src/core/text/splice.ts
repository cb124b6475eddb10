import type { Range } from './range.ts'

export interface Edit extends Range {
  readonly text: string
}

/** Applies edits that do not overlap. Insertions at one place keep their given order. */
export function splice(original: string, edits: readonly Edit[]): string {
  let result = ''
  let copied = 0
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start < copied) throw new RangeError(`edits overlap at ${edit.start}`)
    result += original.slice(copied, edit.start) + edit.text
    copied = edit.end
  }
  return result + original.slice(copied)
}
