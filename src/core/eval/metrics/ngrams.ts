import type { TokenPair } from '../../text/token-pair.ts'

/** The counts of one order, in this sequence. */
export const NGRAM = { inOutput: 0, inReference: 1, shared: 2, size: 3 } as const

const NONE = -1

/** Each token's list, while one is being split. It is left empty, so all calls can share it. */
let listOf = new Int32Array(0)

/**
 * Counts n-grams of each length up to `orders`. No n-gram is built or hashed: positions in the two
 * lines that begin alike form a list, and each list is split by the token that comes next. A list
 * with positions in only one line can match no further, and is dropped.
 */
export function countNgrams({ output, reference, kinds }: TokenPair, orders: number): number[] {
  const counts: number[] = []
  for (let last = 0; last < orders; last++) {
    counts.push(Math.max(0, output.length - last), Math.max(0, reference.length - last), 0)
  }
  const tokens = output.concat(NONE, reference, NONE)
  const next = tokens.map((_, position) => position - 1)
  if (listOf.length < kinds) listOf = new Int32Array(kinds).fill(NONE)

  let lists = [tokens.length - 1]
  for (let last = 0; last < orders; last++) {
    const splitLists: number[] = []
    for (const list of lists) split(list, last, tokens, next, splitLists)
    lists = []
    for (const list of splitLists) {
      const shared = sharedIn(list, next, output.length)
      counts[last * NGRAM.size + NGRAM.shared]! += shared
      if (shared > 0) lists.push(list)
    }
  }
  return counts
}

/** Relinks a list into one for each token at `offset`. */
function split(
  list: number,
  offset: number,
  tokens: readonly number[],
  next: number[],
  results: number[],
): void {
  const first = results.length
  for (let position = list, following; position !== NONE; position = following) {
    following = next[position]!
    const token = tokens[position + offset]!
    if (token === NONE) continue
    if (listOf[token] === NONE) results.push(token)
    next[position] = listOf[token]!
    listOf[token] = position
  }
  for (let i = first; i < results.length; i++) {
    const token = results[i]!
    results[i] = listOf[token]!
    listOf[token] = NONE
  }
}

/** An n-gram matches only as often as both lines have it. */
function sharedIn(list: number, next: readonly number[], outputLength: number): number {
  let inOutput = 0
  let inReference = 0
  for (let position = list; position !== NONE; position = next[position]!) {
    if (position < outputLength) inOutput++
    else inReference++
  }
  return Math.min(inOutput, inReference)
}
