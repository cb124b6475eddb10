import type { Shape } from '../content/path.ts'
import { middleX, width, type Box } from '../geometry.ts'
import type { Glyph } from '../glyph.ts'
import { median } from '../statistics.ts'
import { isSpilledWord } from './hyphenation.ts'
import { isBullet, isEnumerator } from './labels.ts'
import { endsSentence, leading, runsOn, stackLines, startsInLowerCase } from './line-stacks.ts'
import { toLine, type Line } from './lines.ts'
import { hasProse, isCode } from './word-kind.ts'

/** The lines of a paragraph, or of its part in one column. */
export type Block = readonly Line[]

/**
 * Groups lines, given from the top, into paragraphs. `roomAround` gives the box that a line could
 * fill before it met a drawing, other text or the margin.
 */
export function findBlocks(
  lines: readonly Line[],
  shapes: readonly Shape[],
  roomAround: (line: Line) => Box,
): Block[] {
  const stacks = stackLines(lines, shapes)
  const wraps = stacks.flatMap((stack) =>
    stack.slice(1).flatMap((line, i) => (runsOn(stack[i]!, line) ? leading(stack[i]!, line) : [])),
  )
  const usualLeading = median(wraps) || 1.3

  return stacks.flatMap((stack) => {
    const blocks: Line[][] = []
    for (const [index, line] of stack.entries()) {
      const block = blocks.at(-1)
      const above = stack[index - 1]
      const isFull = above && wouldNotFit(above, line, stack, roomAround(above))
      const item = asListItem(line, !isFull || endsSentence(above.text) || hangs(block!, line))
      const joins =
        block && !item.label && continues(block, line, stack[index + 1], isFull!, usualLeading)
      if (joins) block.push(line)
      else blocks.push([item])
    }
    return blocks
  })
}

/** Whether a line ended because the next word had no room, rather than by its writer's choice. */
function wouldNotFit(line: Line, next: Line, stack: readonly Line[], room: Box): boolean {
  const needed = width(next.words[0]!) + 0.3 * line.size
  const index = stack.indexOf(line)
  const around = stack.slice(Math.max(0, index - 5), index + 6)
  const isCentred =
    Math.abs(middleX(line) - middleX(next)) < 0.2 * line.size &&
    Math.abs(line.left - next.left) > 0.2 * line.size
  const right = Math.min(room.right, Math.max(...around.map((other) => other.right)))
  const spare = isCentred ? Math.max(...around.map(width)) - width(line) : right - line.right
  if (spare > needed + 0.3 * line.size) return false
  const isRagged =
    isCentred || (Math.abs(line.right - next.right) < 0.1 * line.size && next.left !== line.left)
  if ((isRagged ? width(room) - width(line) : room.right - line.right) < needed + line.size)
    return true
  // The longest line of a list or poem also reaches the edge, so others must reach it too.
  const atEdge = around.filter(
    (other) => right - other.right < 0.12 * width(other) && !endsSentence(other.text),
  )
  return (
    line.words.length > 3 &&
    (atEdge.length > 1 || (!endsSentence(line.text) && width(line) > 0.6 * width(room)))
  )
}

function hangs(block: Block, line: Line): boolean {
  return line.left < block.at(-1)!.left - 0.5 * line.size && (block.length > 1 || !!block[0]!.label)
}

/** A number at the start of a line is a label only where a paragraph may start. */
function asListItem(line: Line, mayStart: boolean): Line {
  const [first, ...rest] = line.words
  if (line.label || rest.length === 0) return line
  const isQuantity = /^(\d+ |\d+\.\d+ \p{Ll})/u.test(line.text)
  const isApart = rest[0]!.left - first!.right > 0.45 * line.size || !isQuantity
  const isDash = /[–—§·-]/.test(first!.text)
  const isLabel = isBullet(first!)
    ? mayStart || !isDash
    : mayStart && isApart && isEnumerator(first!.text)
  return isLabel ? { ...toLine(rest, first), leader: line.leader } : line
}

function continues(
  block: Block,
  line: Line,
  below: Line | undefined,
  isFull: boolean,
  usualLeading: number,
): boolean {
  const above = block.at(-1)!
  const { size } = line
  const gap = leading(above, line)
  const ownLeading = block.length > 1 ? leading(block.at(-2)!, above) : undefined
  if (
    above.leader ||
    (!block.some(hasProse) && !(isFull && hasProse(line) && !isCode(above.words[0]!.letters[0]!)))
  )
    return false

  if (isSpilledWord(above.text, line.text) && gap < 1.5) return true

  const indent = (line.left - above.left) / size
  const isCentred = Math.abs(middleX(line) - middleX(above)) < 0.3 * size
  const isFlushRight = Math.abs(line.right - above.right) < 0.1 * size && Math.abs(indent) > 4
  const isAligned =
    Math.abs(indent) < 0.6 ||
    isCentred ||
    isFlushRight ||
    (block.length === 1 && Math.abs(indent) < 5)
  // A displayed formula or a listing is not the end of the sentence above it.
  if (!hasProse(line) && !(isFull && isAligned && indent < 3 && above.words.length > 3))
    return false
  if (runsOn(above, line) && (isFull || (isAligned && !endsList(above, line)))) {
    return gap < 1.25 * (ownLeading ?? Math.max(usualLeading, 1.3)) + 0.1
  }

  const nextLeading = below && runsOn(line, below) ? leading(line, below) : undefined
  if (gap > 1.12 * (ownLeading ?? nextLeading ?? Math.max(usualLeading, 1.3))) return false
  if (block.length === 1 && changesLook(above, line)) return false
  const isIndented =
    indent > 0.6 &&
    !block[0]!.label &&
    endsSentence(above.text) &&
    !!below &&
    below.left < line.left - 0.6 * size
  const isTitle =
    isCentred &&
    Math.abs(indent) > 0.2 &&
    /(,|\b(a|an|the|of|for|and|in|on|to|with))$/i.test(above.text)
  return (isFull || isTitle) && isAligned && !isIndented
}

/** Two lone words, one under the other, are entries of a list or table. */
function endsList(above: Line, line: Line): boolean {
  return startsInLowerCase(above.text) && above.words.length < 4 && line.words.length < 4
}

/** A change of weight, slant or colour just at the end of a line parts a heading from its text. */
function changesLook(above: Line, line: Line): boolean {
  const [a, b] = [above.words.at(-1)!, line.words[0]!].map(({ letters }) => letters[0]!.glyph) as [
    Glyph,
    Glyph,
  ]
  if (a.face.family !== b.face.family) return false
  const isOtherColour = a.paint.components.join() !== b.paint.components.join()
  const isShort = above.words.length < 9
  return (
    a.face.bold !== b.face.bold ||
    (isShort && (a.face.italic !== b.face.italic || isOtherColour) && /^\p{Lu}/u.test(line.text))
  )
}
