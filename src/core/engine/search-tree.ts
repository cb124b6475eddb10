import type { Head, Hypothesis } from './request.ts'

/** A token in a sentence's search. Hypotheses are paths from the root, and share their starts. */
export interface Branch {
  readonly parent: Branch | undefined
  readonly token: number
  readonly logProbability: number
  readonly total: number
  /** The decoder's position. */
  readonly depth: number
  /** Where the cache holds this token's keys and values, once it has been fed to the decoder. */
  slot: number
  /** What the wanted heads looked at when it was fed. */
  attention: Float32Array | undefined
}

export function grow(parent: Branch | undefined, token: number, logProbability: number): Branch {
  const total = (parent?.total ?? 0) + logProbability
  const depth = (parent?.depth ?? -1) + 1
  return { parent, token, logProbability, total, depth, slot: -1, attention: undefined }
}

export function endAlike(a: Branch | undefined, b: Branch | undefined, length: number): boolean {
  for (let matched = 0; a && b && a.token === b.token; a = a.parent, b = b.parent) {
    if (++matched === length) return true
  }
  return false
}

/** Whether the last `length` tokens of `branch` occur earlier in it too. */
export function endsInRepeat(branch: Branch, length: number): boolean {
  for (let earlier = branch.parent; earlier; earlier = earlier.parent) {
    if (endAlike(branch, earlier, length)) return true
  }
  return false
}

function attentionOf(branch: Branch, heads: readonly Head[]): Float32Array {
  const weights = branch.attention!.slice()
  const size = weights.length / heads.length
  heads.forEach(({ lag }, i) => {
    if (lag === 0)
      weights.set(branch.parent!.attention!.subarray(i * size, (i + 1) * size), i * size)
  })
  return weights
}

/** `end` holds the end token, and `length` counts back from it to the first token to report. */
export function toHypothesis(
  end: Branch,
  length: number,
  score: number,
  heads: readonly Head[],
): Hypothesis {
  const path: Branch[] = []
  for (let branch = end; path.length < length; branch = branch.parent!) path.push(branch)
  const logProbabilities = path.reverse().map((branch) => branch.logProbability)
  path.pop()
  const attention = heads.length > 0 ? path.map((branch) => attentionOf(branch, heads)) : []
  return { tokens: path.map((branch) => branch.token), logProbabilities, score, attention }
}
