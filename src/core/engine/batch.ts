import type { Candidates } from './beam-search.ts'
import type { Head } from './request.ts'
import type { Branch } from './search-tree.ts'

/** Each sentence's live branches. */
export type Beams = readonly (readonly Branch[])[]

export interface StepInput {
  /** They get their slots and attention filled in. */
  readonly beams: Beams
  /** For each sentence, the token whose score is wanted whatever its rank. */
  readonly forced: readonly number[]
  readonly candidates: number
  readonly heads: readonly Head[]
}

/** Encoded sentences, and all that the decoder remembers of them. */
export interface Batch {
  step(input: StepInput): Promise<Candidates>
  /** The last sentence takes its place. */
  remove(sentence: number): void
  close(): void
}
