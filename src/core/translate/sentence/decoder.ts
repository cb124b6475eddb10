import { defaultSearch, type Head, type SearchSettings } from '../../engine/request.ts'
import type { Tokens } from '../../models/tokenizer.ts'
import { batched } from '../batcher.ts'
import type { Output, Prompt, TextModel } from '../text-model.ts'
import type { Link, TranslateOptions } from '../translation.ts'
import { wordLinks } from '../word-links.ts'

/** The model's words for a masked sentence. Links are offsets into both, as the model saw them. */
export interface Draft {
  readonly text: string
  readonly confidence: number
  links(): Link[]
}

export interface Query {
  readonly text: string
  readonly tokens: Tokens
  readonly prefix: string
  readonly align: boolean
  readonly search: Partial<Omit<SearchSettings, 'heads'>>
}

/** What is known of a model's words, which is all that the pipeline knows of English. */
export interface Vocabulary {
  hasCharacter(character: string): boolean
  /** Whether the word is frequent enough to be one piece. */
  hasWord(word: string): boolean
  /** Whether the word is met more often in lower case than as a name. */
  isCommon(word: string): boolean
}

/** The model, as one sentence sees it. Calls are batched with those of the other sentences. */
export interface Decoder extends Vocabulary {
  tokenise(text: string): Promise<Tokens>
  /** Best first. */
  draft(query: Query): Promise<Draft[]>
}

export function openDecoder(
  model: TextModel,
  alignmentHeads: () => Promise<Head[]>,
  options: TranslateOptions,
): Decoder {
  const { tokenizer } = model
  const tokenise = batched<string, Tokens>(async (texts, report) => {
    for (const [i, tokens] of (await tokenizer.encode(texts)).entries()) report(i, tokens)
  })
  const queues = new Map<string, (prompt: Prompt) => Promise<Output[]>>()

  function decode(prompt: Prompt, settings: SearchSettings): Promise<Output[]> {
    const key = JSON.stringify(settings)
    if (!queues.has(key))
      queues.set(
        key,
        batched((prompts, report) => model.decode(prompts, settings, report, options)),
      )
    return queues.get(key)!(prompt)
  }

  async function draft({ text: source, tokens, prefix, align, search }: Query): Promise<Draft[]> {
    const heads = align ? await alignmentHeads() : []
    const settings = {
      ...defaultSearch,
      beam: options.beam ?? defaultSearch.beam,
      ...search,
      heads,
    }
    const forced = prefix ? (await tokenizer.encode([prefix], 'target'))[0]!.ids : []
    const outputs = await decode({ source: tokens, prefix: forced }, settings)
    // A prefix is whole words, so the model may not go on with its last one.
    const runsOn = ({ text }: Output): boolean =>
      /[\p{L}\p{N}]$/u.test(prefix) && /^[\p{L}\p{N}]/u.test(text)
    return outputs
      .toSorted((a, b) => Number(runsOn(a)) - Number(runsOn(b)))
      .map((output) => {
        const target = (prefix + (runsOn(output) ? ' ' : '') + output.text).normalize('NFC')
        const { logProbabilities } = output
        return {
          text: target,
          confidence: Math.exp(
            logProbabilities.reduce((sum, p) => sum + p, 0) / logProbabilities.length,
          ),
          links: () =>
            align ? wordLinks(model, { source, tokens, target, output }, heads.length) : [],
        }
      })
  }

  return {
    tokenise,
    draft,
    hasCharacter: (character) => tokenizer.idOf(character) !== undefined,
    hasWord: (word) => tokenizer.idOf(` ${word}`) !== undefined,
    isCommon(word) {
      const lower = word.toLowerCase()
      const rank = (piece: string): number => tokenizer.idOf(` ${piece}`) ?? Infinity
      return rank(lower) < rank(lower[0]!.toUpperCase() + lower.slice(1))
    },
  }
}
