/** One sentence to decode, in token ids. */
export interface Request {
  /** With the model's tags and end token. */
  readonly source: readonly number[]
  /** What the output must begin with, after the model's tags. Ending it scores a whole output. */
  readonly prefix?: readonly number[]
  /** Counted without the tags, and with the end token. */
  readonly maxLength: number
  readonly minLength?: number
}

/** A cross-attention head, read when a token is predicted (`lag` 0) or when it is fed back (1). */
export interface Head {
  readonly layer: number
  readonly head: number
  readonly lag: 0 | 1
}

export interface SearchSettings {
  /** 1 is greedy search. */
  readonly beam: number
  /** How many finished hypotheses the search must find before it may stop. */
  readonly nBest: number
  /** A hypothesis is ranked by its log-probability over its length to this power. */
  readonly lengthPower: number
  /** Hypotheses this far below the best, in log-probability, are dropped. Infinity prunes nothing. */
  readonly margin: number
  /** No run of this many tokens may occur twice. 0 allows any. */
  readonly noRepeat: number
  /** Each hypothesis takes a different first token after the prefix, and goes on greedily. */
  readonly diverge?: boolean
  /** The heads whose attention is wanted. */
  readonly heads: readonly Head[]
}

export const defaultSearch: SearchSettings = {
  beam: 5,
  nBest: 1,
  lengthPower: 1,
  margin: 0.8,
  noRepeat: 0,
  heads: [],
}

/** What the search needs to know of a vocabulary. */
export interface TokenRules {
  /** The decoder's first inputs: the start token, then any language tags. */
  readonly opening: readonly number[]
  readonly end: number
  readonly banned: ReadonlySet<number>
}

export interface Hypothesis {
  /** Without the opening and the end token. */
  readonly tokens: number[]
  /** Each token's log-probability, and then the end token's. */
  readonly logProbabilities: number[]
  readonly score: number
  /** For each token, each wanted head's weights over the source, one head after another. */
  readonly attention: Float32Array[]
}
