import type { Range } from '../text/range.ts'
import type { Glossary } from './glossary/glossary.ts'
import type { Memory } from './memory/memory.ts'

/** Text to translate. Line breaks, tabs and the space around sentences are kept as they are. */
export interface Passage {
  readonly text: string
  /** Parts that must come back unchanged, besides those that the pipeline finds itself. */
  readonly verbatim?: readonly Range[]
  /** Asks for this passage's links, when the options do not ask for everyone's. */
  readonly align?: boolean
}

/** Why a sentence deserves a second look. */
export type Flag =
  | 'number-repaired'
  | 'span-repaired'
  | 'too-short'
  | 'too-long'
  | 'repetition'
  | 'untranslated'
  | 'ambiguous-date'
  | 'date-changed'
  | 'low-confidence'
  | 'doubtful-scan'
  | 'does-not-fit'

/**
 * A Vietnamese word, number or sign, and an English one that it may come from. Each target has
 * a few links, whose weights add up to at most 1. A verbatim part has one link, of weight 1.
 */
export interface Link {
  readonly source: Range
  readonly target: Range
  readonly weight: number
}

/** All ranges, those of the links too, are offsets into the passage and its translation. */
export interface Sentence {
  readonly source: Range
  readonly target: Range
  /** Empty unless alignment was asked for. */
  readonly links: readonly Link[]
  readonly flags: readonly Flag[]
  /** The geometric mean of the tokens' probabilities; 1 for text that passed through. */
  readonly confidence: number
  /** Other wordings of the whole sentence, best first. */
  readonly alternatives: readonly string[]
  /** The model's first answer failed a check, so the pipeline had to step in. */
  readonly retried?: boolean
  /** It came from the memory. */
  readonly remembered?: boolean
}

export interface Translation {
  readonly text: string
  readonly sentences: readonly Sentence[]
}

/** Finished sentences, kept between calls. Keys cover the model and options; values are JSON. */
export interface SentenceCache {
  get(key: string): string | undefined
  set(key: string, value: string): unknown
}

export interface TranslateOptions {
  readonly beam?: number
  /** Whether `1,250.50` becomes `1.250,50` (the default) or stays. */
  readonly separators?: 'vietnamese' | 'english'
  /** Whole words with which the first sentence's translation must begin. */
  readonly prefix?: string
  readonly alternatives?: number
  /** The alternatives each take a different word straight after the prefix. */
  readonly diverge?: boolean
  /** Memory beats glossary, and glossary beats model. */
  readonly memory?: Memory
  readonly glossary?: Glossary
  readonly align?: boolean
  /** Overtakes other calls between decoding steps. For typed text and the hotkey. */
  readonly urgent?: boolean
  readonly cache?: SentenceCache
  readonly signal?: AbortSignal
  /** In source characters, which foretell the time left better than sentences do. */
  readonly onProgress?: (done: number, total: number) => void
}
