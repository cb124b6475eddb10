import { shift } from '../../text/range.ts'
import { endsSentence, startsInLowerCase } from './layout/line-stacks.ts'
import { turnBetween } from './layout/directions.ts'
import { lineJoint, type Compounds } from './layout/hyphenation.ts'
import type { Paragraph } from './layout/paragraph.ts'
import type { MarkedText } from './markup.ts'

/** A paragraph as its writer meant it. It has several parts if it runs over a column or page. */
export interface Story extends MarkedText {
  readonly parts: readonly Paragraph[]
}

/** Footnotes, captions and running heads may come between two parts, but not too many. */
const furthest = 40
const caption = /^(Fig(ure|\.)|Table) ?\d+[a-z]?([.:]| \p{Lu}|$)/u

export function findStories(
  pages: readonly (readonly Paragraph[])[],
  compounds: Compounds,
): Story[] {
  const placed = pages.flatMap((paragraphs, page) =>
    paragraphs.map((paragraph) => ({ paragraph, page })),
  )
  const continuationOf = (index: number): number | undefined => {
    const { paragraph: before, page } = placed[index]!
    if (placed[index + 1]?.paragraph.isSequel) return index + 1
    if (endsSentence(before.text) || !isRunningText(before)) return undefined
    for (let next = index + 1; next < Math.min(placed.length, index + furthest); next++) {
      const { paragraph: after, page: nextPage } = placed[next]!
      if (nextPage > page + 1) break
      if (!isSameKind(before, after)) continue
      const isElsewhere =
        nextPage > page ||
        (before.endsFull && after.frame.measure.left > before.frame.measure.right)
      if (isElsewhere && resumes(before, after)) return next
      const isAside = caption.test(after.text) || after.marks.some(({ end }) => end === 0)
      if (!isAside && (after.lines > 2 || (after.lines > 1 && endsSentence(after.text)))) break
    }
    return undefined
  }

  const taken = new Set<number>()
  return placed.flatMap(({ paragraph }, index) => {
    if (taken.has(index)) return []
    const { text, marks, markup } = paragraph
    let story: Story = { text, marks, markup, parts: [paragraph] }
    for (
      let next = continuationOf(index);
      next !== undefined && !taken.has(next);
      next = continuationOf(next)
    ) {
      taken.add(next)
      story = extend(story, placed[next]!.paragraph, compounds)
    }
    return story
  })
}

function isRunningText({ text, hasLeader, frame }: Paragraph): boolean {
  return text.split(' ').length > 5 && !hasLeader && frame.alignment !== 'centre'
}

function isSameKind(a: Paragraph, b: Paragraph): boolean {
  const isSameSize = Math.abs(a.style.size - b.style.size) < 0.05 * a.style.size
  return (
    isSameSize && a.style.face.family === b.style.face.family && turnBetween(a.angle, b.angle) < 5
  )
}

function resumes(before: Paragraph, after: Paragraph): boolean {
  if (after.hasLabel || after.hasLeader || caption.test(after.text)) return false
  const widthOf = ({ frame }: Paragraph): number => frame.measure.right - frame.measure.left
  const isSameWidth = Math.abs(widthOf(before) - widthOf(after)) < 0.08 * widthOf(before)
  // The cell to the right of another is no continuation of it.
  const isHigher = after.frame.firstBaseline < before.frame.firstBaseline - before.style.size
  if (!isHigher && !(before.lines > 2 && (isSameWidth || after.lines === 1))) return false
  if (startsInLowerCase(after.text)) return before.endsFull || before.lines === 1

  // A name or a number may start the rest of a sentence, but all else must then agree.
  const isFlush = Math.abs(after.frame.indent) < 0.5 * after.style.size
  const isProse = /[\p{Ll},([-]$/u.test(before.text) && /[.!?]( |$)/.test(after.text)
  return before.endsFull && before.lines > 1 && after.lines > 1 && isSameWidth && isFlush && isProse
}

function extend(story: Story, next: Paragraph, compounds: Compounds): Story {
  const joint = lineJoint(story.text, next.text, compounds)
  const isMarked = story.marks.some(
    ({ kind, end }) => kind !== 'style' && end === story.text.length,
  )
  const head =
    joint === 'space'
      ? `${story.text} `
      : joint === 'hyphen' && !isMarked
        ? story.text.slice(0, -1)
        : story.text
  const added = next.marks.map((mark) => ({
    ...mark,
    ...shift(mark, head.length),
    id: mark.id + story.markup.length,
  }))
  return {
    text: head + next.text,
    marks: [
      ...story.marks.map((mark) => ({ ...mark, end: Math.min(mark.end, head.length) })),
      ...added,
    ],
    markup: [...story.markup, ...next.markup],
    parts: [...story.parts, next],
  }
}
