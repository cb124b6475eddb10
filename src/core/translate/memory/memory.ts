import { slice } from '../../text/range.ts'
import { sentenceKey } from '../../text/sentence-key.ts'
import { splitSentences } from '../../text/sentences.ts'

/** A translation that a person wrote or approved. */
export interface Correction {
  readonly english: string
  readonly vietnamese: string
}

export interface Memory {
  /** The Vietnamese for a sentence, by its `sentenceKey`. */
  get(key: string): string | undefined
}

/** Memory works by sentence, so a paragraph is taken apart when its sentences pair up. */
export function bySentence(correction: Correction): Correction[] {
  const [english, vietnamese] = [correction.english, correction.vietnamese].map((text) =>
    /[.!?…]\S*\s/.test(correction.english)
      ? splitSentences(text).map((range) => slice(text, range))
      : [],
  ) as [string[], string[]]
  if (english.length < 2 || english.length !== vietnamese.length) return [correction]
  return english.map((sentence, i) => ({ english: sentence, vietnamese: vietnamese[i]! }))
}

/** A later correction replaces an earlier one. */
export function buildMemory(corrections: readonly Correction[]): Memory {
  const memory = new Map<string, string>()
  for (const { english, vietnamese } of corrections.flatMap(bySentence))
    memory.set(sentenceKey(english), vietnamese)
  return memory
}
