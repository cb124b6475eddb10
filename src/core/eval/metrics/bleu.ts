import { numberTokens } from '../../text/token-pair.ts'
import type { Counts, Metric } from './metric.ts'
import { countNgrams, NGRAM } from './ngrams.ts'
import { splitAtSpace } from './tokens.ts'

const ORDERS = 4

/** The tokenisation of NIST's mteval-v13a. Each step sees the last one's result. */
function tokenise13a(line: string): string[] {
  const unescaped = line
    .replaceAll('<skipped>', '')
    .replaceAll('&quot;', '"')
    .replaceAll('&amp;', '&')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
  return splitAtSpace(
    ` ${unescaped} `
      .replace(/[!-&(-+/:-@[-`{-~]/g, ' $& ')
      .replace(/(\D)([.,])/g, '$1 $2 ')
      .replace(/([.,])(\D)/g, ' $1 $2')
      .replace(/(\d)-/g, '$1 - '),
  )
}

/** The output's length over the reference's. Below 1, BLEU is reduced. */
export function lengthRatio(counts: Counts): number {
  return counts[NGRAM.inOutput]! / Math.max(1, counts[NGRAM.inReference]!)
}

export const bleu: Metric = {
  label: 'BLEU',
  signature: 'nrefs:1|case:mixed|eff:no|tok:13a|smooth:exp|version:2.6.0',
  isLowerBetter: false,
  count: (output, reference) =>
    countNgrams(numberTokens(tokenise13a(output), tokenise13a(reference)), ORDERS),
  score(counts) {
    if (counts[NGRAM.shared] === 0) return 0
    let product = 1
    // An order with no match is given half a match, the next a quarter, and so on.
    let credit = 1
    for (let at = 0; at < counts.length; at += NGRAM.size) {
      const written = counts[at + NGRAM.inOutput]!
      if (written === 0) return 0
      product *= (counts[at + NGRAM.shared]! || (credit /= 2)) / written
    }
    const brevityPenalty = Math.min(1, Math.exp(1 - 1 / lengthRatio(counts)))
    return 100 * brevityPenalty * product ** (1 / ORDERS)
  },
}
