import { matchRanges } from '../../text/range.ts'
import type { TextUnit } from '../text-unit.ts'

/** A line that runs on: several words and then a small letter, or a word that cannot end one. */
const runsOn =
  /\n(?<=\S +\S+ +\S*[\p{L},] *\n)(?= *\p{Ll})|\n(?<=\b(?:an|and|at|by|for|from|in|of|on|or|the|to|with) *\n)(?= *[\p{L}\p{N}])/gu
const line = /[^\t\n]+/g

/**
 * People break a title or a cell's text by hand to balance it. The model gets the sentence whole,
 * and `rebreak` puts each break back at the space that is about as far along the translation.
 */
export function joinLines(source: TextUnit): {
  unit: TextUnit
  rebreak: (translation: TextUnit) => TextUnit
} {
  const text = source.text.replace(runsOn, ' ')
  if (text === source.text) return { unit: source, rebreak: (translation) => translation }

  const shares = matchRanges(text, line).map(({ start, end }) =>
    matchRanges(source.text.slice(start, end), /\n/g).map((at) => at.start / (end - start)),
  )

  function rebreak(translation: TextUnit): TextUnit {
    const characters = translation.text.split('')
    const breakable = [...characters]
    for (const { kind, start, end } of translation.marks) {
      if (kind === 'verbatim') breakable.fill('_', start, end)
    }
    const searched = breakable.join('')
    matchRanges(searched, line).forEach(({ start, end }, index) => {
      const spaces = matchRanges(searched.slice(start, end), / /g).map((space) => space.start)
      let next = 0
      for (const share of shares[index] ?? []) {
        const distance = (i: number): number => Math.abs(spaces[i]! - share * (end - start))
        while (next + 1 < spaces.length && distance(next + 1) < distance(next)) next++
        if (next < spaces.length) characters[start + spaces[next++]!] = '\n'
      }
    })
    return { ...translation, text: characters.join('') }
  }

  return { unit: { ...source, text }, rebreak }
}
