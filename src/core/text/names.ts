import { isEnglishWord } from './english-words.ts'
import { matchRanges, type Range, slice } from './range.ts'
import { functionWords, wordsOf } from './words.ts'

const CAPITALISED = /(?<![\p{L}\p{N}'’])[A-Z][a-z]+(?![\p{L}\p{M}\p{N}]|['’]t)/gu
/** With no more context than this, a model takes a name for a word that looks like it. */
const MOST_BARE_WORDS = 8
const AFTER_TITLE =
  /(?<=\b(?:Mr|Mrs|Ms|Dr|Prof)\.? )(?!President|Chair|Speaker|Secretary|Prime|Minister)[A-Z][a-z]+(?![\p{L}\p{M}])/gu

const SYLLABLE = String.raw`(?=[A-Z])(?:Ngh?|[CGKNPT]h|Tr|Gi|Qu|[B-DGHK-NPR-TVX])?[AEIOUYaeiouy][aeiouy]{0,2}(?:ch|n[gh]?|[cmpt])?(?![\p{L}\p{M}])`
const SURNAME =
  'Nguyen|Tran|Le|Pham|Hoang|Huynh|Phan|Vu|Vo|Dang|Bui|Ngo|Duong|Ly|Dinh|Truong|Trinh|(?:Do|Ho)(?= Van| Thi)'
const UNACCENTED = new RegExp(
  String.raw`(?<![\p{L}\p{M}])(?:${SURNAME})(?: ${SYLLABLE}){1,3}`,
  'gu',
)

/** Words that are names, though a model might translate them: `Mr. Long`, or `Seoul` in a cell. */
export function likelyNames(text: string): Range[] {
  const bare = wordsOf(text).length <= MOST_BARE_WORDS ? matchRanges(text, CAPITALISED) : []
  const unknown = bare.filter(
    (word) => word.end - word.start > 2 && !isEnglishWord(slice(text, word)),
  )
  return [...matchRanges(text, AFTER_TITLE), ...unknown]
}

/** Vietnamese full names typed without accents. A guessed accent could name another person. */
export function unaccentedNames(text: string): Range[] {
  return matchRanges(text, UNACCENTED).filter(
    (name) => !wordsOf(slice(text, name).toLowerCase()).some((word) => functionWords.has(word)),
  )
}
