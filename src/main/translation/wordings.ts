import type { Pair } from '../../core/store/pair.ts'
import { splice } from '../../core/text/splice.ts'
import type { Link, TranslateOptions } from '../../core/translate/translation.ts'
import type { Translator } from '../../core/translate/translator.ts'
import type { WordingQuery } from '../../preload/aids.ts'

/** A word that has no English of its own, such as a classifier, has only links weaker than this. */
const leastWeight = 0.3

const searches = {
  completion: {},
  sentences: { alternatives: 4 },
  words: { alternatives: 5, diverge: true },
}

/** Whole translations of one sentence, the best first. */
export async function wordings(
  translator: Translator,
  { english, prefix, want }: WordingQuery,
  options: TranslateOptions,
): Promise<string[]> {
  const [translation] = await translator.translate([{ text: english }], {
    ...options,
    ...searches[want],
    prefix,
  })
  const { text, sentences } = translation!
  const others = sentences
    .slice(0, 1)
    .flatMap(({ target, alternatives }) =>
      alternatives.map((other) => splice(text, [{ ...target, text: other }])),
    )
  return [...new Set([text, ...others])]
}

/** For each Vietnamese word, the one English word that it most likely comes from. */
export async function strongestLinks(translator: Translator, pair: Pair): Promise<Link[]> {
  const links = await translator.align(pair.english, pair.vietnamese)
  const weakestFirst = links
    .filter(({ weight }) => weight >= leastWeight)
    .sort((a, b) => a.weight - b.weight)
  return [...new Map(weakestFirst.map((link) => [link.target.start, link])).values()]
}
