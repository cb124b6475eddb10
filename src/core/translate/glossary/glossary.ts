import { claimsOn, type Range } from '../../text/range.ts'
import { overlapping } from '../../text/sorted-ranges.ts'

export interface Term {
  readonly english: string
  /** Empty for a name that must not be translated. */
  readonly vietnamese: string
}

export interface TermMatch extends Range {
  /** What the translation must say. */
  readonly value: string
}

export interface Glossary {
  /** In order and apart, the longest first, outside `spans`. */
  find(sentence: string, spans: readonly Range[]): TermMatch[]
}

/** Hyphens and spaces are alike: `follow-up` matches `follow up`. */
const TOKEN = /[\p{L}\p{M}\p{N}]+|[^\s\-‐‑]/gu
const IRREGULAR = new Map(
  Object.entries({
    children: 'child',
    people: 'person',
    men: 'man',
    women: 'woman',
    feet: 'foot',
    teeth: 'tooth',
    mice: 'mouse',
    criteria: 'criterion',
    phenomena: 'phenomenon',
    indices: 'index',
    matrices: 'matrix',
    appendices: 'appendix',
  }),
)
const PLURALS = [
  [/(?<![su])s$/, ''],
  [/(?<=[sxzo]|[cs]h)es$/, ''],
  [/ies$/, 'y'],
  [/ves$/, 'f'],
  [/ves$/, 'fe'],
  [/ses$/, 'sis'],
  [/(?<=[^s]u)s$/, ''],
] as const
/** These only look like plurals of `new`, `good` and so on. */
const NOT_PLURAL = /^(?:.{1,2}|his|its|has|was|does|news|goods|means|thus|plus)$/

const fold = (token: string): string => token.normalize('NFC').toLowerCase().replace('’', "'")

/** Two terms with the same key cannot both be in a glossary. */
export function termKey(english: string): string {
  return (english.match(TOKEN) ?? []).map(fold).join(' ')
}

function singulars(word: string): string[] {
  if (NOT_PLURAL.test(word) || !(word.endsWith('s') || IRREGULAR.has(word))) return []
  const regular = PLURALS.filter(([ending]) => ending.test(word))
  return [
    IRREGULAR.get(word) ?? [],
    regular.map(([ending, stem]) => word.replace(ending, stem)),
  ].flat()
}

/** `IT` is not `it`, and `Apple`, if it is a name, is not `apple`. */
function fitsCase({ english, vietnamese }: Term, typed: string): boolean {
  if (/^[A-Z]{1,3}$/.test(english)) return typed.startsWith(english)
  const isName = (vietnamese || english) === english && /\p{Lu}/u.test(english)
  return !isName || /\p{Lu}/u.test(typed)
}

export function buildGlossary(terms: Iterable<Term>): Glossary {
  const byKey = new Map<string, Term>()
  /** What comes before the last word of some term, or before any earlier one. */
  const beginnings = new Set<string>()
  for (const term of terms) {
    const key = termKey(term.english)
    byKey.set(key, term)
    for (const { index } of key.matchAll(/ /g)) beginnings.add(key.slice(0, index + 1))
  }

  function matchesFrom(
    sentence: string,
    tokens: readonly RegExpExecArray[],
    first: number,
  ): TermMatch[] {
    const matches: TermMatch[] = []
    const start = tokens[first]!.index
    let [beginning, last] = ['', first]
    do {
      const { 0: token, index } = tokens[last]!
      const [word, end] = [fold(token), index + token.length]
      const term = [word, ...singulars(word)]
        .map((form) => byKey.get(beginning + form))
        .find(Boolean)
      const typed = sentence.slice(start, end)
      if (term && fitsCase(term, typed))
        matches.push({ start, end, value: (term.vietnamese || typed).normalize('NFC') })
      beginning += `${word} `
    } while (++last < tokens.length && beginnings.has(beginning))
    return matches
  }

  return {
    find(sentence, spans) {
      const tokens = [...sentence.matchAll(TOKEN)]
      const found = tokens
        .flatMap((_, first) => matchesFrom(sentence, tokens, first))
        .filter((match) => overlapping(spans, match, (span) => span).length === 0)
      return found
        .sort((a, b) => b.end - b.start - (a.end - a.start))
        .filter(claimsOn(sentence))
        .sort((a, b) => a.start - b.start)
    },
  }
}
