import type { Head } from '../engine/request.ts'
import type { Range } from '../text/range.ts'
import { rewrite } from '../text/rewriting.ts'
import { alignmentHeads } from './alignment-heads.ts'
import { type Decoder, openDecoder } from './sentence/decoder.ts'
import { linkGiven } from './sentence/remembered.ts'
import { pack, type Result, shiftLinks, unpack } from './sentence/result.ts'
import { type SourceSentence, translateSentence } from './sentence/translate-sentence.ts'
import { sourceSentences } from './source-sentences.ts'
import { type ModelOptions, TextModel } from './text-model.ts'
import type { Link, Passage, TranslateOptions, Translation } from './translation.ts'

/** Sentences in flight at once: enough to batch by length, few enough to bound memory. */
const WINDOW = 2048

interface Occurrence {
  readonly range: Range
  readonly key: string
}

/** Passages in, checked translations out. Calls may overlap. */
export class Translator {
  readonly model: TextModel
  private heads: Promise<Head[]> | undefined

  private constructor(model: TextModel) {
    this.model = model
  }

  static async open(options: ModelOptions = {}): Promise<Translator> {
    return new Translator(await TextModel.open(options))
  }

  async translate(
    passages: readonly Passage[],
    options: TranslateOptions = {},
  ): Promise<Translation[]> {
    this.model.expect(passages.reduce((sum, { text }) => sum + text.length, 0))
    const { beam, separators, alternatives, diverge } = options
    const settings = [this.model.converted.stamp, beam, separators, alternatives, diverge].join()
    const distinct = new Map<string, SourceSentence>()
    const occurrences = Array.from(sourceSentences(passages, options), (sentences) =>
      sentences.map(([range, found]): Occurrence => {
        const prefix = distinct.size === 0 ? options.prefix?.trim().normalize('NFC') : undefined
        const sentence = prefix ? { ...found, prefix } : found
        // The key holds the sentence's terms and correction, so changing either changes the key.
        const key = settings + JSON.stringify(sentence)
        distinct.set(key, sentence)
        return { range, key }
      }),
    )
    const results = await this.translateDistinct(distinct, options)
    return passages.map(({ text }, i) => join(text, occurrences[i]!, results))
  }

  /** Links the words of any sentence and its translation. */
  align(english: string, vietnamese: string): Promise<Link[]> {
    return linkGiven(english, vietnamese, [], this.decoder({ urgent: true }))
  }

  close(): Promise<void> {
    return this.model.close()
  }

  private decoder(options: TranslateOptions): Decoder {
    const heads = (): Promise<Head[]> =>
      (this.heads ??= alignmentHeads(this.model).catch((error: unknown) => {
        this.heads = undefined
        throw error
      }))
    return openDecoder(this.model, heads, options)
  }

  private async translateDistinct(
    sentences: ReadonlyMap<string, SourceSentence>,
    options: TranslateOptions,
  ): Promise<Map<string, Result>> {
    const { cache, signal, onProgress } = options
    const decoder = this.decoder(options)
    const entries = [...sentences]
    const total = entries.reduce((sum, [, { text }]) => sum + text.length, 0)
    const results = new Map<string, Result>()
    let done = 0
    for (let start = 0; start < entries.length; start += WINDOW) {
      signal?.throwIfAborted()
      const window = entries.slice(start, start + WINDOW).map(async ([key, sentence]) => {
        const kept = cache?.get(key)
        const result = kept ? unpack(kept) : await translateSentence(sentence, decoder, options)
        if (!kept) cache?.set(key, pack(result))
        results.set(key, result)
        done += sentence.text.length
        onProgress?.(done, total)
      })
      // Nothing may still be running when a failure is reported, for the caller may close the model.
      await Promise.allSettled(window)
      await Promise.all(window)
    }
    return results
  }
}

function join(
  source: string,
  occurrences: readonly Occurrence[],
  results: ReadonlyMap<string, Result>,
): Translation {
  const whole = rewrite(
    source,
    occurrences.map(({ range, key }) => ({ ...range, text: results.get(key)!.text })),
  )
  const sentences = occurrences.map(({ range, key }) => {
    const { links, flags, confidence, alternatives, retried, remembered } = results.get(key)!
    const target = whole.forward(range)
    return {
      source: range,
      target,
      links: shiftLinks(links, range.start, target.start),
      flags,
      confidence,
      alternatives,
      retried,
      remembered,
    }
  })
  return { text: whole.text, sentences }
}
