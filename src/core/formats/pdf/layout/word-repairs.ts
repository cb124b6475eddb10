import type { Shape } from '../content/path.ts'
import { middleY, width } from '../geometry.ts'
import { median } from '../statistics.ts'
import type { Letter } from './letters.ts'

/** A heading in widely spaced capitals falls apart into letters. Its wider gaps are the spaces. */
export function joinSpacedLetters(words: readonly Letter[][]): Letter[][] {
  const joined: Letter[][] = []
  // A kerned pair may still hold together.
  const isShort = (word: Letter[] | undefined): boolean =>
    !!word &&
    word.length < 3 &&
    word.every(({ text, glyph }) => /^\p{L}$/u.test(text) && glyph.face.family !== 'math')
  const gapBefore = (index: number): number => {
    const [last, next] = [words[index - 1]!.at(-1)!, words[index]![0]!]
    const follows = Math.abs(last.baseline - next.baseline) < 0.1 && next.left > last.left
    return follows ? (next.left - last.right) / next.size : Infinity
  }
  for (let start = 0, end = 1; start < words.length; start = end++) {
    while (isShort(words[start]) && isShort(words[end]) && gapBefore(end) < 1.5) end++
    const run = words.slice(start, end)
    const usual = median(run.slice(1).map((_, i) => gapBefore(start + i + 1)))
    const isSpaced = run.length > 3 && usual < 0.6 && run.flat().length < 1.3 * run.length
    for (const [i, word] of run.entries()) {
      if (i > 0 && isSpaced && gapBefore(start + i) < usual + 0.15) joined.at(-1)!.push(...word)
      else joined.push(word)
    }
  }
  return joined
}

/** TeX's text fonts have no underscore, so it draws one. */
export function joinAtUnderscores(
  words: readonly Letter[][],
  shapes: readonly Shape[],
): Letter[][] {
  const dashes = shapes.filter(
    ({ kind, id, box }) => kind === 'rule' && id !== undefined && width(box) < 15,
  )
  const joined: Letter[][] = []
  for (const word of words) {
    const [last, next] = [joined.at(-1)?.at(-1), word[0]!]
    const isClose = last && next.left > last.right && next.left - last.right < 0.8 * next.size
    const dash =
      isClose &&
      dashes.find(({ box }) => {
        const isBetween =
          box.left > last.right - 0.5 && box.right < next.left + 0.5 && width(box) > 0.2 * next.size
        return isBetween && Math.abs(middleY(box) - next.baseline) < 0.15 * next.size
      })
    if (!dash) joined.push(word)
    else {
      const glyph = { ...last.glyph, text: '_', drawn: undefined }
      joined.at(-1)!.push(
        {
          ...last,
          left: last.right,
          right: next.left,
          text: '_',
          glyph,
          companions: [],
          shape: dash,
        },
        ...word,
      )
    }
  }
  return joined
}

/** A bullet may touch its item, and in a table of contents the dots touch the title and the page number. */
export function splitAtSigns(letters: Letter[]): Letter[][] {
  if (/^[•◦‣▪■●►▶➢➤✓✔❖\p{Co}]\P{Co}/u.test(letters[0]!.text + (letters[1]?.text ?? ''))) {
    return [letters.slice(0, 1), letters.slice(1)].filter((part) => part.length > 0)
  }
  const leader = /\.{5,}/.exec(letters.map(({ text }) => (text === '.' ? '.' : '-')).join(''))
  if (!leader) return [letters]
  const end = leader.index + leader[0].length
  const parts = [
    letters.slice(0, leader.index),
    letters.slice(leader.index, end),
    letters.slice(end),
  ]
  return parts.filter((part) => part.length > 0)
}
