import type { TextUnit } from '../formats/text-unit.ts'
import { slice } from '../text/range.ts'
import { projectMarks } from './project-marks.ts'
import type { Flag, Passage, TranslateOptions, Translation } from './translation.ts'
import type { Translator } from './translator.ts'

export interface SentencePair {
  readonly source: string
  readonly translation: string
  readonly flags: readonly Flag[]
}

export interface TranslatedUnit {
  /** With its marks in place. */
  readonly unit: TextUnit
  readonly text: string
  readonly pairs: readonly SentencePair[]
}

/** Word links take a hundred times the room of their text, so only a long book's are held at once. */
const CHARACTERS_AT_ONCE = 3e6

export async function translateUnits(
  translator: Translator,
  units: readonly TextUnit[],
  options: TranslateOptions,
): Promise<TranslatedUnit[]> {
  const total = units.reduce((sum, { text }) => sum + text.length, 0)
  const translated: TranslatedUnit[] = []
  let done = 0
  while (translated.length < units.length) {
    let [end, length] = [translated.length, 0]
    while (end < units.length && length < CHARACTERS_AT_ONCE) length += units[end++]!.text.length
    const part = units.slice(translated.length, end)
    const translations = await translator.translate(part.map(toPassage), {
      ...options,
      onProgress: (some, all) => options.onProgress?.(done + length * (some / all), total),
    })
    part.forEach((unit, i) => translated.push(finish(unit, translations[i]!)))
    done += length
  }
  return translated
}

function toPassage({ text, marks }: TextUnit): Passage {
  return {
    text,
    verbatim: marks.filter(({ kind }) => kind === 'verbatim'),
    align: marks.length > 0,
  }
}

function finish(unit: TextUnit, translation: Translation): TranslatedUnit {
  const { text, sentences } = translation
  const pairs = sentences.map(({ source, target, flags }) => ({
    source: slice(unit.text, source),
    translation: slice(text, target),
    flags,
  }))
  return { unit: projectMarks(unit, translation), text, pairs }
}
