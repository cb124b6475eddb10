import { plainEdits } from './punctuation.ts'
import { splice } from './splice.ts'

/** Sentences that differ only in spacing, kind of quotes or encoding of accents have one key. */
export function sentenceKey(sentence: string): string {
  return splice(sentence, plainEdits(sentence)).trim()
}
