import * as z from 'zod/mini'
import type { SentencePair } from '../core/translate/translate-units.ts'

/** A glossary's term, or a sentence of the memory. */
export const pairSchema = z.object({ english: z.string(), vietnamese: z.string() })

export const wordingQuerySchema = z.object({
  english: z.string(),
  /** Whole words with which every wording begins. */
  prefix: z.string(),
  /** The best way to go on, several ways, or several that each take another next word. */
  want: z.enum(['completion', 'sentences', 'words']),
})

export type WordingQuery = z.infer<typeof wordingQuerySchema>

export interface ReviewedPair extends SentencePair {
  /** A person wrote or approved it. */
  readonly remembered?: boolean
}
