import { isSyllable } from '../../text/spelling.ts'
import { loanwords } from './loanwords.ts'
import { EXTRAS_IN_A_GROUP } from './shortlist-columns.ts'

/** Past this, most of a vocabulary is other languages, and most of a decoding step is spent on them. */
const LARGEST_WHOLE = 100_000

const ONSETS = ' b c ch d đ g gh gi h k kh l m n ng ngh nh p ph qu r s t th tr v x'.split(' ')
const VOWELS = 'a ă â e ê i o ô ơ u ư y'.split(' ')
const CODAS = ' c ch m n ng nh p t'.split(' ')
const TONES = ['\u0300', '\u0301', '\u0303', '\u0309', '\u0323']

/** Every syllable that spelling allows, with its tone on each vowel, as both `hóa` and `hoá` are in use. */
function syllables(): string[] {
  const longer = (starts: string[]): string[] =>
    starts.flatMap((start) => VOWELS.map((v) => start + v))
  const nuclei = [...VOWELS, ...longer(VOWELS), ...longer(longer(VOWELS))]
  const rhymes = nuclei.flatMap((nucleus) =>
    CODAS.filter((coda) => isSyllable(`${nucleus}\u0301${coda}`)).flatMap((coda) => {
      const toned = nucleus
        .split('')
        .flatMap((_, i) =>
          TONES.map((tone) => nucleus.slice(0, i + 1) + tone + nucleus.slice(i + 1)),
        )
      return [nucleus, ...toned].map((vowels) => (vowels + coda).normalize('NFC'))
    }),
  )
  return ONSETS.flatMap((onset) => rhymes.map((rhyme) => onset + rhyme)).filter(isSyllable)
}

/** Every run of letters in the words, with `▁` before those that begin one. */
function partsOf(words: readonly string[]): Set<string> {
  const parts = new Set<string>()
  for (const word of words.map((letters) => `▁${letters}`)) {
    for (let start = 0; start < word.length; start++)
      for (let end = start + 1; end <= word.length; end++) parts.add(word.slice(start, end))
  }
  return parts
}

/** Digits and signs; one or two letters, from which any word can be spelt; and short initials. */
const UNIVERSAL = /^▁?(?:[!-@[-`{-~\xa1-\xbf×÷\u2010-\u2027₫€]*|[a-zA-Z]{1,2}|[A-Z]{3})$/

/**
 * The pieces with which Vietnamese is written, by id, or nothing if all of them are few enough.
 * `pieces` has an empty string for each id that is not text.
 */
export function chooseShortlist(pieces: readonly string[], end: number): number[] | undefined {
  if (pieces.length <= LARGEST_WHOLE) return undefined
  const parts = partsOf([...syllables(), ...loanwords])
  const isWanted = (piece: string): boolean =>
    piece !== '' && (UNIVERSAL.test(piece) || parts.has(piece.toLowerCase()))
  const chosen = new Set([end, ...[...pieces.keys()].filter((id) => isWanted(pieces[id]!))])
  // The commonest of the rest fill the last group.
  for (let id = 0; id < pieces.length && chosen.size % EXTRAS_IN_A_GROUP !== 0; id++)
    if (pieces[id]) chosen.add(id)
  return [...chosen].sort((a, b) => a - b)
}
