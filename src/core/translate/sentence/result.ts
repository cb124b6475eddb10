import { type Range, shift } from '../../text/range.ts'
import { rewrite } from '../../text/rewriting.ts'
import type { Flag, Link } from '../translation.ts'
import type { Source } from './masking.ts'
import { inContext } from './styling.ts'

/** A sentence's or a clause's translation. Links are offsets into it and its source. */
export interface Result {
  readonly text: string
  readonly links: readonly Link[]
  readonly flags: readonly Flag[]
  readonly confidence: number
  readonly alternatives: readonly string[]
  /** The model's first answer failed a check. */
  readonly retried: boolean
  readonly remembered?: boolean
}

export function plainResult(text: string, links: readonly Link[] = []): Result {
  return { text, links, flags: [], confidence: 1, alternatives: [], retried: false }
}

type PackedLink = [number, number, number, number, number]

/** As JSON, for a cache. Links are most of a result, and take a third of the room as rows. */
export function pack(result: Result): string {
  const links = result.links.map(({ source, target, weight }): PackedLink => [
    source.start,
    source.end,
    target.start,
    target.end,
    weight,
  ])
  return JSON.stringify({ ...result, links })
}

export function unpack(json: string): Result {
  const result = JSON.parse(json) as Omit<Result, 'links'> & { links: PackedLink[] }
  const links = result.links.map(([from, to, start, end, weight]) => ({
    source: { start: from, end: to },
    target: { start, end },
    weight,
  }))
  return { ...result, links }
}

export function shiftLinks(links: readonly Link[], source: number, target: number): Link[] {
  return links.map((link) => ({
    source: shift(link.source, source),
    target: shift(link.target, target),
    weight: link.weight,
  }))
}

/** A source with its parts replaced by their results. What lies between them is kept. */
export function assemble(source: string, parts: readonly (readonly [Range, Result])[]): Result {
  const join = (pick: (result: Result) => string): ReturnType<typeof rewrite> =>
    rewrite(
      source,
      parts.map(([range, result]) => ({ start: range.start, end: range.end, text: pick(result) })),
    )
  const whole = join(({ text }) => text)
  const results = parts.map(([, result]) => result)
  const choices = results.reduce((most, { alternatives }) => Math.max(most, alternatives.length), 0)
  return {
    text: whole.text,
    links: parts.flatMap(([range, { links }]) =>
      shiftLinks(links, range.start, whole.forward(range).start),
    ),
    flags: [...new Set(results.flatMap(({ flags }) => flags))],
    confidence: results.reduce((least, { confidence }) => Math.min(least, confidence), 1),
    alternatives: Array.from(
      { length: choices },
      (_, i) => join((result) => result.alternatives[i] ?? result.text).text,
    ),
    retried: results.some(({ retried }) => retried),
  }
}

export function slotResults({ text, slots }: Source): [Range, Result][] {
  return slots.map((slot) => {
    const gap = slot.kind === 'term' && /\d/.test(text[slot.start - 1] ?? '') ? ' ' : ''
    const value = gap + inContext(slot, text, slot.start === 0)
    const link = {
      source: { start: 0, end: slot.end - slot.start },
      target: { start: gap.length, end: value.length },
      weight: 1,
    }
    return [slot, plainResult(value, [link])]
  })
}
