import { isCapitalised, isTitleCase } from '../../text/capitals.ts'
import { losesDate } from '../../text/date-check.ts'
import { hasLoop, hasStammer } from '../../text/repetition.ts'
import { isAccented, isSyllable } from '../../text/spelling.ts'
import { wordsOf } from '../../text/words.ts'
import type { Flag } from '../translation.ts'
import type { Vocabulary } from './decoder.ts'
import type { Placement } from './locating.ts'
import type { Masked } from './masking.ts'

/** A blemish is worth another try, but not the reader's attention. */
const BLEMISHES = ['pairs', 'garbled', 'stammer', 'title-case'] as const
export type Fault = Flag | (typeof BLEMISHES)[number]

export function isFlag(fault: Fault): fault is Flag {
  return !(BLEMISHES as readonly string[]).includes(fault)
}

/** 99% of human translations have 0.67 to 1.55 times their source's characters. */
function lengthFault(source: string, draft: string): Fault | undefined {
  if (draft.length < 0.62 * source.length - 8 || !/[\p{L}\p{N}]/u.test(draft)) return 'too-short'
  const mostWords = 3 + 3 * source.split(/[ -]/).length
  if (draft.length > 1.8 * source.length + 20 || draft.split(' ').length > mostWords)
    return 'too-long'
  return undefined
}

function isUntranslated(source: string[], draft: string[], vocabulary: Vocabulary): boolean {
  const written = new Set(draft)
  const copied = source.filter((word) => written.has(word))
  const isEnglish = (word: string): boolean =>
    word.length > 2 &&
    word !== word.toUpperCase() &&
    !isSyllable(word) &&
    (!isCapitalised(word) || vocabulary.isCommon(word))
  const left = copied.filter(isEnglish).length
  if (left === 0 || left < 0.6 * source.filter(isEnglish).length) return false
  return left >= 3 || (!draft.some(isAccented) && left >= source.length / 2)
}

/** Small models join pieces into words that belong to neither language, such as `sốcano`. */
function isGarbled(word: string, source: string, vocabulary: Vocabulary): boolean {
  if (word.length < 3 || isSyllable(word) || vocabulary.hasWord(word)) return false
  return (
    !source.toLowerCase().includes(word.toLowerCase()) && (isAccented(word) || !isCapitalised(word))
  )
}

function keepsTitleCase(source: string, draft: string[]): boolean {
  const syllables = draft.slice(1).filter((word) => isAccented(word) && !source.includes(word))
  return syllables.length >= 2 && syllables.filter(isCapitalised).length > syllables.length / 2
}

/** Whether quotes or brackets were lost, or one was added without its partner. */
function breaksPairs(source: string, draft: string, pair: RegExp): boolean {
  const added = draft.split(pair).length - source.split(pair).length
  return added < 0 || added % 2 !== 0
}

/** What is wrong with a draft, judged against the source as the model saw it. */
export function faultsOf(
  masked: Masked,
  draft: string,
  placement: Placement,
  vocabulary: Vocabulary,
): Fault[] {
  const source = masked.model.text
  const words = wordsOf(draft)
  const failedKinds = [...placement.failed].map((slot) => masked.slots[slot]!.kind)
  const faults: (Fault | false | undefined)[] = [
    (failedKinds.includes('number') || placement.strays.length > failedKinds.length) &&
      'number-repaired',
    failedKinds.some((kind) => kind !== 'number') && 'span-repaired',
    losesDate(source, draft) && 'date-changed',
    lengthFault(source, draft),
    hasLoop(draft) && !hasLoop(source) && 'repetition',
    hasStammer(draft) && !hasStammer(source) && 'stammer',
    isUntranslated(wordsOf(source), words, vocabulary) && 'untranslated',
    [/"/, /[()]/, /[[\]]/].some((pair) => breaksPairs(source, draft, pair)) && 'pairs',
    words.some((word) => isGarbled(word, source, vocabulary)) && 'garbled',
    isTitleCase(source) && keepsTitleCase(source, words) && 'title-case',
  ]
  return faults.filter((fault) => typeof fault === 'string')
}
