const TONE = '[\\u0300\\u0301\\u0303\\u0309\\u0323]'
const LATE_TONE = new RegExp(`(?<!q)(o(?=[ae])|u(?=y))([aey])(${TONE})(?![\\p{L}\\p{M}])`, 'giu')

/** Writes `hoá` as `hóa` and `thuỷ` as `thủy`, in NFC. */
export function placeTones(text: string): string {
  return text.normalize('NFD').replace(LATE_TONE, '$1$3$2').normalize('NFC')
}

const ONSET = '(?:ngh?|[cgknpt]h|tr|gi|qu|[bcdđghklmnprstvx])?'
const RHYME = new RegExp(
  `^${ONSET}(?:` +
    '(?:a|e|ê|i|o|ô|ơ|u|ư|y|oa|oe|uê|uy|uơ|ia|ua|ưa|uya)|' +
    '(?:ai|ao|au|ay|âu|ây|eo|êu|iu|oi|ôi|ơi|ui|ưi|ưu|iêu|yêu|oai|oay|oeo|uây|uôi|ươi|ươu|uyu)|' +
    '(?:a|ă|â|e|ê|i|o|ô|ơ|u|ư|y|iê|yê|oa|oă|oe|oo|uâ|uê|uô|uy|uyê|ươ)(?:m|n|ng|nh|(c|ch|p|t))' +
    ')$',
)
const TONES = new RegExp(TONE, 'g')

/** Whether Vietnamese spelling allows this syllable. One that ends in a stop must carry a tone. */
export function isSyllable(word: string): boolean {
  const decomposed = word.toLowerCase().normalize('NFD')
  const toneless = decomposed.replace(TONES, '')
  const match = RHYME.exec(toneless.normalize('NFC'))
  return match !== null && (match[1] === undefined || toneless !== decomposed)
}

export function isAccented(word: string): boolean {
  return /[^\0-\x7f’]/.test(word)
}

export function withoutAccents(word: string): string {
  return word
    .replace(/\p{Script=Latin}\p{M}*/gu, (letter) => letter.normalize('NFD').charAt(0))
    .replace(/[đĐ]/g, 'd')
}
