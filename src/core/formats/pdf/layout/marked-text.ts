import type { Mark, MarkKind } from '../../text-unit.ts'
import type { Annotation } from '../annotations.ts'
import { holds, middleX } from '../geometry.ts'
import { styleKey, type MarkedText, type Markup, type Style } from '../markup.ts'
import { commonest } from '../statistics.ts'
import type { Block } from './blocks.ts'
import { lineJoint, type Compounds } from './hyphenation.ts'
import { piecesOf, type PieceSetting, type SpelledLetter } from './pieces.ts'
import { rolesIn, type Role } from './roles.ts'

export interface TextSetting extends PieceSetting {
  /** Those that lie on the block's words alone, in reading space. */
  readonly annotations: readonly Annotation[]
  readonly compounds: Compounds
}

interface Entry extends SpelledLetter {
  readonly role: Role
  readonly style: Style
  /** The same for styles that look the same. */
  readonly look: string
  readonly annotation: Annotation | undefined
}

/** A block as one paragraph of text, with marks for all that differs from its main style. */
export function markedText(block: Block, setting: TextSetting): MarkedText & { style: Style } {
  const { text, entries } = spell(block, setting)
  const words = entries.filter(({ role }) => role === 'text')
  const { style, look } = commonest(
    words.length ? words : entries,
    (entry) => entry.look,
    (entry) => entry.end - entry.start,
  )
  const marks: Mark[] = []
  const markup: Markup[] = []
  const add = (kind: MarkKind, run: readonly Entry[], meaning: Markup): void => {
    marks.push({ kind, id: markup.push(meaning) - 1, start: run[0]!.start, end: run.at(-1)!.end })
  }

  const spoken = entries.filter(({ start, end }) => end > start)
  for (const run of runs(spoken, ({ annotation }) => annotation?.target)) {
    add('link', run, { annotation: run[0]!.annotation!.dict })
  }

  const unusualStyle = (entry: Entry): string | undefined =>
    entry.role === 'text' && entry.look !== look ? entry.look : undefined
  for (const run of runs(spoken, unusualStyle)) add('style', run, { style: run[0]!.style })
  for (const run of runs(entries, ({ role }) => (role === 'text' ? undefined : role))) {
    const pieces = piecesOf(run, setting)
    if (run[0]!.role === 'verbatim') add('verbatim', run, { pieces, style: run[0]!.style })
    else {
      // The number that opens a footnote keeps the space after it, which the text has no place for.
      const space =
        run[0] === entries[0]
          ? (entries[run.length]?.letter.left ?? -Infinity) - run.at(-1)!.letter.right
          : 0
      const spaced = pieces.map((piece) => ({ ...piece, width: piece.width + Math.max(0, space) }))
      add('anchor', run, { pieces: spaced, annotation: run[0]!.annotation?.dict })
    }
  }
  return { text, marks, markup, style }
}

function spell(
  block: Block,
  { decorations, annotations, compounds }: TextSetting,
): { text: string; entries: Entry[] } {
  const entries: Entry[] = []
  const parts: string[] = []
  let length = 0
  const append = (text: string): number => (parts.push(text), (length += text.length))

  for (const [index, line] of block.entries()) {
    const roles = rolesIn(line)
    const joint = index === 0 ? 'none' : lineJoint(block[index - 1]!.text, line.text, compounds)
    if (joint === 'hyphen' && entries.at(-1)!.role === 'text') {
      // The hyphen is a glyph of its own, or the end of a scanned word.
      parts.push(parts.pop()!.slice(0, -1))
      entries.push({ ...entries.pop()!, end: --length })
    }
    for (const word of line.words) {
      const isNote = word.letters.every((letter) => roles.get(letter) === 'note')
      if (length > 0 && !isNote && (word !== line.words[0] || joint === 'space')) append(' ')
      // Small capitals, and a line that a scan measured a little larger, are not another size.
      const largest = Math.max(...word.letters.map((letter) => letter.size))
      const size = Math.abs(largest / block[0]!.size - 1) < 0.1 ? block[0]!.size : largest
      for (const letter of word.letters) {
        const role = roles.get(letter)!
        const { paint } = letter.glyph
        // A ligature may come from a font of their own, with no look to tell.
        const { face } = (
          /^f[fil]+$/.test(letter.text)
            ? (word.letters.find(({ text }) => /^[a-z]$/i.test(text)) ?? letter)
            : letter
        ).glyph
        const { underline, strike, highlight } = decorations.get(letter) ?? {}
        const last = entries.at(-1)
        const own = { face, size, paint, underline, strike, highlight }
        const isSame =
          last?.style.face === face &&
          last.style.paint === paint &&
          last.style.size === size &&
          !decorations.has(letter) &&
          !decorations.has(last.letter)
        const { style, look } = isSame ? last : { style: own, look: styleKey(own) }
        const [x, y] = [middleX(letter), letter.baseline - 0.3 * letter.size]
        const annotation = annotations.find(({ boxes }) => boxes.some((box) => holds(box, x, y)))
        const start = length
        const end = append(role === 'note' ? '' : letter.text.replace(/[\ufffd\p{Co}]/gu, '□'))
        entries.push({ letter, line, role, style, look, annotation, start, end })
      }
    }
  }
  return { text: parts.join(''), entries }
}

/** The stretches of neighbours that have the same key, other than undefined. */
function runs(entries: readonly Entry[], key: (entry: Entry) => string | undefined): Entry[][] {
  const found: Entry[][] = []
  let last: string | undefined
  for (const entry of entries) {
    const current = key(entry)
    if (current !== undefined && current === last) found.at(-1)!.push(entry)
    else if (current !== undefined) found.push([entry])
    last = current
  }
  return found
}
