import { numberTokens } from '../../text/token-pair.ts'
import type { Metric } from './metric.ts'
import { countNgrams, NGRAM } from './ngrams.ts'
import { characters, splitAtSpace } from './tokens.ts'

const CHARACTER_ORDERS = 6
const WORD_ORDERS = 2
/** Recall counts twice as much as precision. */
const BETA_SQUARED = 4
const PUNCTUATION = new Set('!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~')

/** chrF++ takes one mark off a word: the last if it can, or else the first. */
function splitOffMarks(words: readonly string[]): string[] {
  const tokens = []
  for (const word of words) {
    const cut = PUNCTUATION.has(word.at(-1)!) ? word.length - 1 : PUNCTUATION.has(word[0]!) ? 1 : 0
    if (cut > 0) tokens.push(word.slice(0, cut))
    tokens.push(word.slice(cut))
  }
  return tokens
}

export const chrf: Metric = {
  label: 'chrF++',
  signature: 'nrefs:1|case:mixed|eff:yes|nc:6|nw:2|space:no|version:2.6.0',
  isLowerBetter: false,
  count(output, reference) {
    const [written, wanted] = [splitAtSpace(output), splitAtSpace(reference)]
    const counts = [
      ...countNgrams(characters(written.join(''), wanted.join('')), CHARACTER_ORDERS),
      ...countNgrams(numberTokens(splitOffMarks(written), splitOffMarks(wanted)), WORD_ORDERS),
    ]
    // An order for which the reference is too short does not count against the output.
    for (let at = 0; at < counts.length; at += NGRAM.size) {
      if (counts[at + NGRAM.inReference] === 0) counts[at + NGRAM.inOutput] = 0
    }
    return counts
  },
  score(counts) {
    let [precision, recall, orders] = [0, 0, 0]
    for (let at = 0; at < counts.length; at += NGRAM.size) {
      if (counts[at + NGRAM.inOutput] === 0) continue
      precision += counts[at + NGRAM.shared]! / counts[at + NGRAM.inOutput]!
      recall += counts[at + NGRAM.shared]! / counts[at + NGRAM.inReference]!
      orders++
    }
    if (precision === 0) return 0
    const weightedMean =
      ((1 + BETA_SQUARED) * precision * recall) / (BETA_SQUARED * precision + recall)
    return (100 * weightedMean) / orders
  },
}
