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
  Carter Hunter Fisher Bell Fox Smith Gates Mason Cooper Porter Potter Carpenter Bishop Knight Woods`)
/** Given names that are also words, but not shades as in `Matt Black`. They count before a surname. */
const wordGivenNames = wordSet(`
  Mark Will Bill Grace Rose Frank Jack Hope Joy Ray Pat Sue Rob Bob Carol Holly Daisy Penny
  Victor Martin Nick Chuck Dean Earl Grant Guy Faith Robin`)

/** Vietnamese names as they are typed without accents. Most stand for several, as `Hung` does. */
const bareNames = wordSet(`
  Nguyen Tran Le Pham Hoang Huynh Vu Vo Dang Bui Ngo Duong Ly Dinh Truong Trinh Anh Bao Bich Binh
  Chau Chi Cuong Dat Diep Duc Dung Duyen Ha Hai Hang Hanh Hau Hien Hiep Hieu Hoa Hung Huong
  Huyen Khanh Kien Lam Lan Lien Linh Loc Luan Nga Ngan Nghia Ngoc Nhan Phuc Phuoc Phuong Quan Quoc
  Quyen Quynh Son Tam Tan Thang Thanh Thao Thinh Thu Thuy Tien Toan Trang Tri Trong Tu Tuan Tung
  Tuyet Uyen Van Vinh Vuong Xuan Yen`)

/** `MARIA GARCIA` as `Maria Garcia`, which the patterns look for. `MS WORD` is no woman. */
function withNameCase(text: string): string {
  return /\p{Ll}/u.test(text)
    ? text
    : text.replace(/(?<=[A-Z])(?<!\bM(?=S ))[A-Z]+/g, (rest) => rest.toLowerCase())
}

const isUnknown = (word: string): boolean => word.length > 2 && !isEnglishWord(word)

/** Both words of `Mark Young` and `David Brown`, but not of `Will Turner come?` */
function fullNames(text: string): Range[] {
  const words = matchRanges(text, CAPITALISED)
  return words.slice(1).flatMap((last, i) => {
    const first = words[i]!
    const [given, family] = [slice(text, first), slice(text, last)]
    const isPair =
      text.slice(first.end, last.start) === ' ' && !/^ [A-Z]/.test(text.slice(last.end))
    const asks = given === 'Will' && first.start === 0 && text.endsWith('?')
    const isGiven = (wordGivenNames.has(given) && !asks) || isUnknown(given)
    return isPair && isGiven && (wordSurnames.has(family) || isUnknown(family)) ? [first, last] : []
  })
}

/** Words that are names, though a model might translate them: `Mr. Long`, or `Seoul` in a cell. */
export function likelyNames(typed: string): Range[] {
  const text = withNameCase(typed)
  const titled = matchRanges(text, AFTER_TITLE)
  if (wordsOf(text).length > MOST_BARE_WORDS) return titled
  const unknown = matchRanges(text, CAPITALISED).filter((word) => isUnknown(slice(text, word)))
  const dates = dateEdits(text)
  const bare = [...unknown, ...fullNames(text)]
  return [...titled, ...bare.filter((word) => !dates.some((date) => overlaps(date, word)))]
}

const CAPITALISED_RUN = /[A-Z][a-z]+(?: [A-Z][a-z]+)*/g
const BEFORE_PLACE = /\b(?:[Ii]n|[Aa]t|[Nn]ear) $/
const PLACE =
  /\b(?:airport|bay|bridge|city|district|lake|market|province|river|road|street|ward)\b/i

/** The words of people's Vietnamese names that lack their accents. A model knows those of places. */
export function bareNameWords(text: string): string[] {
  return matchRanges(text, CAPITALISED_RUN).flatMap((run) => {
    const words = wordsOf(slice(text, run))
    const nextWord = /^ \w+/.exec(text.slice(run.end))?.[0] ?? ''
    const isPlace =
      words.length > 1 &&
      (BEFORE_PLACE.test(text.slice(0, run.start)) || PLACE.test(slice(text, run) + nextWord))
    return !isPlace && words.some((word) => bareNames.has(word)) ? words : []
  })
}

/** Vietnamese full names typed without accents. A guessed accent could name another person. */
export function unaccentedNames(text: string): Range[] {
  return matchRanges(withNameCase(text), UNACCENTED).filter(
    (name) => !wordsOf(slice(text, name).toLowerCase()).some((word) => functionWords.has(word)),
  )
}
