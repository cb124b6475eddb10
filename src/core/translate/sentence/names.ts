import { bareNameWords } from '../../text/names.ts'
import { matchRanges, slice } from '../../text/range.ts'
import { best } from '../../text/sorted-ranges.ts'
import { isSyllable, withoutAccents } from '../../text/spelling.ts'
import type { Edit } from '../../text/splice.ts'
import { wordsOf } from '../../text/words.ts'

const NAME = /(?<![\p{L}\p{N}])\p{Lu}\p{L}{2,}(?![\p{L}\p{N}])/gu
const DOUBLED_NAME = /(?<=(?<!\p{L})([A-Z][a-z]{2,})) \1(?!\p{L})/gu
/** `Canadian` rightly becomes `Canada`. */
const DEMONYM = /(?:ans?|ese|ish|ic|is?)$/

function letterPairs(word: string): string[] {
  return Array.from(
    `${word.toLowerCase()}$`,
    (letter, i) => (word[i - 1]?.toLowerCase() ?? '^') + letter,
  )
}

function likeness(a: string, b: string): number {
  const [first, second] = [new Set(letterPairs(a)), new Set(letterPairs(b))]
  return (2 * [...first].filter((pair) => second.has(pair)).length) / (first.size + second.size)
}

/** `Hung` may be Hùng or Hưng, and a model cannot know. These edits take its guesses back. */
export function accentEdits(source: string, draft: string): Edit[] {
  const lost = bareNameWords(source).filter((word) => !wordsOf(draft).includes(word))
  return matchRanges(draft, /\p{Lu}\p{Ll}+/gu).flatMap((range) => {
    const word = slice(draft, range)
    const text = withoutAccents(word.replace('Đ', 'D'))
    return lost.includes(text) && !source.includes(word) ? [{ ...range, text }] : []
  })
}

/** Small models misspell rare names, or say them twice. These edits put the source's back. */
export function nameEdits(source: string, draft: string): Edit[] {
  const lost = (source.match(NAME) ?? []).filter((name) => !draft.includes(name))
  const doubled = matchRanges(draft, DOUBLED_NAME).filter((range) => {
    const name = slice(draft, range).trim()
    return !isSyllable(name) && !source.includes(`${name} ${name}`)
  })
  const known = new Set(source.toLowerCase().match(/\p{L}+/gu))
  const edits = doubled.map((range) => ({ ...range, text: '' }))
  for (const range of lost.length > 0 ? matchRanges(draft, NAME) : []) {
    const word = slice(draft, range)
    if (isSyllable(word) || known.has(word.toLowerCase())) continue
    const name = best(lost, (candidate) => likeness(candidate, word))!
    const isTranslated =
      DEMONYM.test(name) &&
      word.length <= name.length &&
      likeness(name.slice(0, 4), word.slice(0, 4)) === 1
    if (likeness(name, word) >= 0.5 && !isTranslated) edits.push({ ...range, text: name })
  }
  return edits
}
