import { overlaps, type Range, slice } from '../../text/range.ts'
import type { Link } from '../translation.ts'
import type { Decoder } from './decoder.ts'

const MOST_CHARACTERS = 2000

/** Links for a translation that the model did not write, found by making it write it. */
export async function linkGiven(
  source: string,
  target: string,
  spans: readonly Range[],
  decoder: Decoder,
): Promise<Link[]> {
  if (source.length + target.length > MOST_CHARACTERS) return []
  const spanLinks: Link[] = []
  for (const span of spans) {
    const value = slice(source, span)
    const previous = spanLinks.findLast((link) => slice(source, link.source) === value)
    const start = target.indexOf(value, previous?.target.end)
    if (start >= 0)
      spanLinks.push({ source: span, target: { start, end: start + value.length }, weight: 1 })
  }
  const query = {
    text: source,
    tokens: await decoder.tokenise(source),
    prefix: target,
    align: true,
    search: { beam: 1 },
  }
  const [draft] = await decoder.draft(query)
  const isOwn = (link: Link): boolean =>
    link.target.end <= target.length &&
    !spanLinks.some((span) => overlaps(span.target, link.target))
  return [...draft!.links().filter(isOwn), ...spanLinks].sort(
    (a, b) => a.target.start - b.target.start,
  )
}
