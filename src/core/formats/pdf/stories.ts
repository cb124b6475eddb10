import { shift } from '../../text/range.ts'
import { endsSentence, startsInLowerCase } from './layout/blocks.ts'
import { lineJoint, type Compounds } from './layout/hyphenation.ts'
import type { Paragraph } from './layout/paragraphs.ts'
import type { MarkedText } from './markup.ts'

/** A paragraph as its writer meant it. It has several parts if it runs over a column or page. */
export interface Story extends MarkedText {
  readonly parts: readonly Paragraph[]
}

/** Footnotes, captions and running heads may come between two parts, but not too many. */
const furthest = 40

export function findStories(
  pages: readonly (readonly Paragraph[])[],
  compounds: Compounds,
): Story[] {
  const placed = pages.flatMap((paragraphs, page) =>
    paragraphs.map((paragraph) => ({ paragraph, page })),
  )
  const continuationOf = (index: number): number | undefined => {
    const { paragraph: before, page } = placed[index]!
    if (!before.endsFull || endsSentence(before.text) || !isRunningText(before)) return undefined
    for (let next = index + 1; next < Math.min(placed.length, index + furthest); next++) {
      const { paragraph: after, page: nextPage } = placed[next]!
      if (nextPage > page + 1) break
      if (!isSameKind(before, after)) continue
      const isElsewhere = nextPage > page || after.frame.measure.left > before.frame.measure.right
      if (isElsewhere && resumes(before, after)) return next
      if (after.lines > 1 && !/^(Fig(ure|\.)|Table) ?\d/.test(after.text)) break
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
    isSameSize &&
    a.style.face.family === b.style.face.family &&
    Math.abs(a.angle - b.angle) % 355 < 5
  )
}

function resumes(before: Paragraph, after: Paragraph): boolean {
  if (after.hasLabel || after.hasLeader) return false
  const [was, is] = [before, after].map(
    ({ frame }) => frame.measure.right - frame.measure.left,
  ) as [number, number]
  // The cell to the right of another is no continuation of it.
  const isHigher = after.frame.firstBaseline < before.frame.firstBaseline - before.style.size
  if (!isHigher && before.lines < 4) return false
  if (startsInLowerCase(after.text))
    return after.lines === 1 || before.lines === 1 || Math.abs(was - is) < 0.15 * was
  const isFlush = Math.abs(after.frame.indent) < 0.5 * after.style.size
  return (
    before.lines > 1 &&
    after.lines > 1 &&
    isFlush &&
    Math.abs(was - is) < 0.08 * was &&
    /[\p{Ll},(-]$/u.test(before.text) &&
    /[.!?] /.test(before.text + ' ' + after.text + ' ')
  )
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
