import { splitClauses } from '../../text/clauses.ts'
import { coreOf } from '../../text/edges.ts'
import { type Range, slice } from '../../text/range.ts'
import { overlapping } from '../../text/sorted-ranges.ts'
import { hasLanguage, wordsOf } from '../../text/words.ts'
import { type Attempt, attempts, finish, leastBad } from './attempt.ts'
import type { Decoder } from './decoder.ts'
import { mask, type Source } from './masking.ts'
import { assemble, type Result, slotResults } from './result.ts'
import { blanked, within } from './slots.ts'

export interface ClauseOptions {
  readonly prefix: string
  readonly align: boolean
  readonly alternatives: number
  readonly diverge: boolean
}

export const MOST_TOKENS = 128
/** No tokenizer fits more than this in `MOST_TOKENS`, so longer text is cut without asking one. */
const MOST_CHARACTERS = 1500
const FEWEST_WORDS_TO_CUT = 12
const WIDE_SEARCH = { nBest: 5, margin: 8 }

function partOf({ text, slots }: Source, part: Range): Source {
  return { text: slice(text, part), slots: within(slots, part) }
}

/** Translates `parts` of a source. The rest is kept, and its slots are still written by code. */
async function translateParts(
  source: Source,
  parts: readonly Range[],
  translate: (part: Source, prefix: string) => Promise<Result>,
  prefix: string,
): Promise<Result> {
  const lead = source.text.slice(0, parts[0]?.start).trimEnd()
  const ownPrefix = prefix.startsWith(lead) ? prefix.slice(lead.length).trimStart() : prefix
  const results = await Promise.all(
    parts.map(
      async (part, i) =>
        [part, await translate(partOf(source, part), i === 0 ? ownPrefix : '')] as const,
    ),
  )
  const outside = slotResults(source).filter(
    ([slot]) => overlapping(parts, slot, (part) => part).length === 0,
  )
  return assemble(source.text, [...results, ...outside])
}

/** Asks again in the way that the first attempt's faults call for. */
async function retry(first: Attempt, decoder: Decoder, prefix: string): Promise<Attempt> {
  const has = (...faults: string[]): boolean => first.faults.some((fault) => faults.includes(fault))
  const masked = mask(first.masked.source, decoder, {
    hide: first.placement.failed,
    lowerCase: has('title-case', 'untranslated'),
  })
  const search = { ...WIDE_SEARCH, noRepeat: has('repetition', 'too-long', 'stammer') ? 3 : 0 }
  return leastBad([...(await attempts(masked, decoder, { prefix, align: true, search })), first])
}

async function alternativesTo(
  chosen: Attempt,
  text: string,
  decoder: Decoder,
  { prefix, alternatives: wanted, diverge }: ClauseOptions,
): Promise<string[]> {
  const search = { beam: 2 * wanted + 2, nBest: 2 * wanted + 2, margin: 12, diverge }
  const sound = [
    ...(await attempts(chosen.masked, decoder, { prefix, align: false, search })),
  ].filter(({ faults }) => faults.length === 0)
  const wording = (candidate: string): string => wordsOf(candidate.toLowerCase()).join(' ')
  const texts = [text, ...sound.map((attempt) => finish(attempt).text)]
  return texts
    .filter(
      (candidate, i) => texts.findIndex((other) => wording(other) === wording(candidate)) === i,
    )
    .slice(1, wanted + 1)
}

/** The ladder: ask the model; ask another way; ask clause by clause; repair by code and flag. */
async function translateCore(
  source: Source,
  decoder: Decoder,
  options: ClauseOptions,
): Promise<Result> {
  const { text, slots } = source
  const { prefix, align } = options
  const inClauses = (parts: Range[]): Promise<Result> =>
    translateParts(
      source,
      parts,
      (part, prefix) => translateClause(part, decoder, { ...options, prefix }),
      prefix,
    )
  const words = blanked(text, slots)
  // Two terms still need the model, for their order.
  const terms = slots.filter(({ kind }) => kind === 'term').length
  if (!hasLanguage(words) && terms < 2) return inClauses([])

  const masked = text.length > MOST_CHARACTERS ? undefined : mask(source, decoder)
  const tokens = masked && (await decoder.tokenise(masked.model.text))
  if (!masked || !tokens || tokens.ids.length > MOST_TOKENS) {
    const parts = splitClauses(text, slots, true)
    // One unbroken string of this length is data, not language.
    return parts.length > 1
      ? inClauses(parts)
      : { ...(await inClauses([])), flags: ['untranslated'] }
  }

  const first = leastBad(await attempts(masked, decoder, { prefix, align, tokens }))
  const chosen = first.faults.length > 0 ? await retry(first, decoder, prefix) : first
  const result = finish(chosen)
  if (chosen.faults.length > 0 && !prefix) {
    const parts = splitClauses(
      text,
      slots,
      result.flags.length > 0 && wordsOf(words).length >= FEWEST_WORDS_TO_CUT,
    )
    const isWorthCutting =
      parts.length > 1 && (result.flags.length > 0 || chosen.faults.includes('pairs'))
    const piecemeal = isWorthCutting ? await inClauses(parts) : undefined
    if (piecemeal && piecemeal.flags.length < Math.max(1, result.flags.length))
      return { ...piecemeal, retried: true }
  }
  if (options.alternatives === 0) return result
  return { ...result, alternatives: await alternativesTo(chosen, result.text, decoder, options) }
}

export function translateClause(
  source: Source,
  decoder: Decoder,
  options: ClauseOptions,
): Promise<Result> {
  const core = coreOf(source.text, source.slots)
  const translate = (part: Source, prefix: string): Promise<Result> =>
    translateCore(part, decoder, { ...options, prefix })
  return translateParts(source, core.end > core.start ? [core] : [], translate, options.prefix)
}
