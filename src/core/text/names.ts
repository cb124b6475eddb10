import { dateEdits } from './dates.ts'
import { isEnglishWord } from './english-words.ts'
import { matchRanges, overlaps, type Range, slice } from './range.ts'
import { functionWords, wordSet, wordsOf } from './words.ts'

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

/** Surnames that are also words. They count at the end of another name. */
const wordSurnames = wordSet(`
  Brown White Black Green Gray Grey Young Long King Hill Wood Stone Cook Baker Miller Turner Walker
  Carter Hunter Fisher Bell Fox Smith`)

/** Vietnamese names as they are typed without accents. Most stand for several, as `Hung` does. */
export const bareNames = wordSet(`
  Nguyen Tran Le Pham Hoang Huynh Vu Vo Dang Bui Ngo Duong Ly Dinh Truong Trinh Anh Bao Bich Binh
  Chau Chi Cuong Dat Diep Duc Dung Duyen Ha Hai Hang Hanh Hau Hien Hiep Hieu Hoa Hung Huong
  Huyen Khanh Kien Lam Lan Lien Linh Loc Luan Nga Ngan Nghia Ngoc Nhan Phuc Phuoc Phuong Quan Quoc
  Quyen Quynh Son Tam Tan Thang Thanh Thao Thinh Thu Thuy Tien Toan Trang Tri Trong Tu Tuan Tung
  Tuyet Uyen Van Vinh Vuong Xuan Yen`)

/** `MARIA GARCIA` as `Maria Garcia`, which the patterns look for. */
function withNameCase(text: string): string {
  return /\p{Ll}/u.test(text)
    ? text
    : text.replace(/(?<=[A-Z])[A-Z]+/g, (rest) => rest.toLowerCase())
}

/** Words that are names, though a model might translate them: `Mr. Long`, or `Seoul` in a cell. */
export function likelyNames(typed: string): Range[] {
  const text = withNameCase(typed)
  const names = matchRanges(text, AFTER_TITLE)
  if (wordsOf(text).length > MOST_BARE_WORDS) return names
  const dates = dateEdits(text)
  for (const word of matchRanges(text, CAPITALISED)) {
    const spelling = slice(text, word)
    const isName = wordSurnames.has(spelling)
      ? names.some(({ end }) => end === word.start - 1) && !/^ [A-Z]/.test(text.slice(word.end))
      : spelling.length > 2 && !isEnglishWord(spelling)
    if (isName && !dates.some((date) => overlaps(date, word))) names.push(word)
  }
  return names
}

/** Vietnamese full names typed without accents. A guessed accent could name another person. */
export function unaccentedNames(text: string): Range[] {
  return matchRanges(withNameCase(text), UNACCENTED).filter(
    (name) => !wordsOf(slice(text, name).toLowerCase()).some((word) => functionWords.has(word)),
  )
}
