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
  const sentencesOf = (text: string): string[] =>
    splitSentences(text).map((range) => slice(text, range))
  const english = /[.!?…]\S{0,9}\s/.test(correction.english) ? sentencesOf(correction.english) : []
  if (english.length < 2) return [correction]
  const vietnamese = sentencesOf(correction.vietnamese)
  if (english.length !== vietnamese.length) return [correction]
  return english.map((sentence, i) => ({ english: sentence, vietnamese: vietnamese[i]! }))
}

/** A later correction replaces an earlier one. */
export function buildMemory(corrections: readonly Correction[]): Memory {
  const memory = new Map<string, string>()
  for (const { english, vietnamese } of corrections.flatMap(bySentence))
    memory.set(sentenceKey(english), vietnamese)
  return memory
}
