import type { Tokens } from '../../models/tokenizer.ts'
import { collapseLoops } from '../../text/repetition.ts'
import { best } from '../../text/sorted-ranges.ts'
import { type Fault, faultsOf, isFlag } from './checks.ts'
import type { Decoder, Draft, Query } from './decoder.ts'
import { locate, type Placement } from './locating.ts'
import type { Masked } from './masking.ts'
import { restore } from './restoring.ts'
import type { Result } from './result.ts'

/** One of the model's drafts, checked. */
export interface Attempt {
  readonly masked: Masked
  readonly draft: Draft
  readonly placement: Placement
  readonly faults: readonly Fault[]
  readonly prefix: string
  readonly isFirstAnswer: boolean
}

export interface AttemptOptions {
  readonly prefix: string
  readonly align: boolean
  readonly search?: Query['search']
  /** The masked text's tokens, if they are at hand. */
  readonly tokens?: Tokens
}

function check(
  masked: Masked,
  draft: Draft,
  decoder: Decoder,
): Pick<Attempt, 'placement' | 'faults'> {
  const placement = locate(masked, draft)
  return { placement, faults: faultsOf(masked, draft.text, placement, decoder) }
}

/** The model's drafts, best first. Each is checked only when the caller gets to it. */
export async function attempts(
  masked: Masked,
  decoder: Decoder,
  options: AttemptOptions,
): Promise<Iterable<Attempt>> {
  const { text } = masked.model
  const hidden = masked.slots.filter(({ isHidden, shown }) => isHidden && shown)
  const prefix = hidden.reduce(
    (typed, { value, shown }) => typed.replace(value, shown),
    options.prefix,
  )
  const needsLinks = Array.isArray(masked.capitals) && masked.capitals.length > 0
  const align =
    options.align ||
    needsLinks ||
    masked.slots.some(({ kind }) => kind === 'aside' || kind === 'term')
  const tokens = options.tokens ?? (await decoder.tokenise(text))
  const drafts = await decoder.draft({ text, tokens, prefix, align, search: options.search ?? {} })
  return (function* () {
    for (const draft of drafts) {
      const isFirstAnswer = draft === drafts[0] && !options.search
      yield { masked, draft, prefix, isFirstAnswer, ...check(masked, draft, decoder) }
    }
  })()
}

function badness({ faults, placement }: Attempt): number {
  return faults.reduce((sum, fault) => sum + (isFlag(fault) ? 3 : 1), placement.failed.size)
}

/** The first that passes every check, or else the one with the least wrong. */
export function leastBad(candidates: Iterable<Attempt>): Attempt {
  const seen: Attempt[] = []
  for (const attempt of candidates) {
    if (attempt.faults.length === 0) return attempt
    seen.push(attempt)
  }
  return best(seen, (attempt) => -badness(attempt))!
}

/** Repairs what code can, and flags whatever was wrong. */
export function finish({
  masked,
  draft,
  placement,
  faults,
  prefix,
  isFirstAnswer,
}: Attempt): Result {
  const retried = !isFirstAnswer || faults.length > 0
  const flags = faults.filter(isFlag)
  const result = { flags, confidence: draft.confidence, alternatives: [], retried }
  if (!/[\p{L}\p{N}]/u.test(draft.text)) {
    // English is better than nothing.
    const english = { ...draft, text: masked.model.text, links: () => [] }
    return {
      ...result,
      flags: ['untranslated'],
      ...restore(masked, english, locate(masked, english), 0),
    }
  }
  if (!faults.includes('repetition'))
    return { ...result, ...restore(masked, draft, placement, prefix.length) }
  const text = collapseLoops(draft.text)
  const shortened = {
    ...draft,
    text,
    links: () => draft.links().filter(({ target }) => target.end <= text.length),
  }
  return { ...result, ...restore(masked, shortened, locate(masked, shortened), prefix.length) }
}
