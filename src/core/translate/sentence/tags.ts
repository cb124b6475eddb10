import type { Range } from '../../text/range.ts'
import type { Link } from '../translation.ts'

type Valued = Range & { readonly value: string }

/** Markup typed in plain text, as in a program's messages. HTML files have their own format. */
export const INLINE_TAG = /^<(\/?)(b|i|u|a|em|strong|span|font)(?: [^<>]*)?>$/i

/** Where one of a pair of tags belongs: before or after the words for what the pair enclosed. */
export function tagEdge(
  tag: Valued,
  slots: readonly Valued[],
  links: readonly Link[],
): number | undefined {
  const [, slash, name] = INLINE_TAG.exec(tag.value) ?? []
  if (name === undefined) return undefined
  const alike = slots.filter(({ value }) => INLINE_TAG.exec(value)?.[2] === name)
  const first = alike.indexOf(tag) - (slash ? 1 : 0)
  const [opening, closing] = [alike[first], alike[first + 1]]
  if (!opening || !closing) return undefined
  const inside = links
    .filter(
      ({ source, weight }) =>
        weight >= 0.4 && source.end > opening.end && source.start < closing.start,
    )
    .map(({ target }) => target)
  if (inside.length === 0) return undefined
  return slash
    ? Math.max(...inside.map(({ end }) => end))
    : Math.min(...inside.map(({ start }) => start))
}
