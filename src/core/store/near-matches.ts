import { withoutAccents } from '../text/spelling.ts'
import type { Database } from 'better-sqlite3'
import { type Change, similarity, trackChanges } from '../text/differences.ts'
import { sentenceKey } from '../text/sentence-key.ts'
import { functionWords, wordSet, wordsOf } from '../text/words.ts'
import { prepared } from './prepared.ts'

export interface NearMatch {
  /** From 0 to 1. */
  readonly similarity: number
  /** From the remembered English to the sentence at hand. */
  readonly changes: readonly Change[]
  readonly vietnamese: string
}

const leastSimilarity = 0.6
const mostMatches = 3
const mostCandidates = 100
const mostWords = 8
const alsoCommon = wordSet('a an the to in i')

/** Long words are rare, so they say the most and cost the index the least. */
function tellingWords(sentence: string): string[] {
  const words = [...new Set(wordsOf(sentence.toLowerCase()))]
  const telling = words.filter((word) => !functionWords.has(word) && !alsoCommon.has(word))
  const longestFirst = (telling.length > 1 ? telling : words).sort((a, b) => b.length - a.length)
  return longestFirst.slice(0, mostWords)
}

/** The memory's sentences that are most like this one, itself apart. */
export function nearMatches(database: Database, english: string): NearMatch[] {
  const sentence = sentenceKey(english)
  const words = tellingWords(sentence).map((word) => `"${withoutAccents(word)}"`)
  if (words.length === 0) return []
  return prepared<[string, string], { key: string; vietnamese: string }>(
    database,
    `SELECT key, vietnamese FROM memory WHERE key != ? AND id IN (
         SELECT rowid FROM memory_words WHERE english MATCH ? ORDER BY rank LIMIT ${mostCandidates})
       ORDER BY id DESC`,
  )
    .all(sentence, words.join(' OR '))
    .map((row) => ({
      ...row,
      similarity: similarity(row.key.toLowerCase(), sentence.toLowerCase()),
    }))
    .filter((row) => row.similarity >= leastSimilarity)
    .sort((a, b) => b.similarity - a.similarity)
    .slice(0, mostMatches)
    .map(({ key, ...match }) => ({ ...match, changes: trackChanges(key, sentence) }))
}
