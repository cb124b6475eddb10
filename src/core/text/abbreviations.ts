import { numberSigns } from './number-sign.ts'
import { matchRanges } from './range.ts'
import type { Edit } from './splice.ts'
import { wordSet } from './words.ts'

/** These stand before a name or an example, so they do not end a sentence. */
export const leadingAbbreviations = wordSet(`
  mr mrs ms mx messrs mme dr prof rev fr hon pres gov sen rep gen col maj capt lt sgt cpl adm cmdr
  supt det insp mt ste e.g i.e cf viz vs v tp attn`)

/** These stand before a number. Before anything else, they may be ordinary words. */
export const numberingAbbreviations = wordSet(`
  no nos n° nº p pp para fig figs eq eqs tab ch chap sec sect art vol vols ver ref op pt ex app ca c
  approx est tel ext dist rm apt jan feb mar apr jun jul aug sep sept oct nov dec`)

/** These end a sentence only when the next word is one that sentences begin with. */
export const trailingAbbreviations = wordSet(`
  co corp inc ltd llc bros jr sr esq st ave blvd rd dept univ assn govt al ed eds ft ph.d approx
  excl incl`)

export const sentenceOpeners = wordSet(`
  A An The This That These Those I You He She It We They There Here My Your His Her Its Our Their
  How What When Where Which Who Why Did Do Does Is Are Was Were Can Could Should Would Will Have Has
  And But Or So Yet If As In On At For To With By From After Before Although However Then Now Also
  Some Many Most All Each Both Not No Please Since While Because Meanwhile Thus Therefore Let`)

const SPELLED_OUT: readonly (readonly [RegExp, string])[] = [
  [/\bincl\.(?!$)/gi, 'including'],
  [/\bexcl\.(?!$)/gi, 'not including'],
  [/\bapprox\.(?!$)/gi, 'approximately'],
]

/** A model would take these stops for a sentence's end, and `Invoice No. 12` for a denial. */
export function spellOutEdits(text: string): Edit[] {
  return [
    ...numberSigns(text).map((range) => ({ ...range, text: 'number' })),
    ...SPELLED_OUT.flatMap(([pattern, word]) =>
      matchRanges(text, pattern).map((range) => ({ ...range, text: word })),
    ),
  ]
}
