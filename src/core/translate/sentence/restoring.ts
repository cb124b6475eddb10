import { overlaps } from '../../text/range.ts'
import { rewrite } from '../../text/rewriting.ts'
import { best } from '../../text/sorted-ranges.ts'
import type { Edit } from '../../text/splice.ts'
import type { Link } from '../translation.ts'
import type { Draft } from './decoder.ts'
import type { Placement } from './locating.ts'
import type { Masked, MaskedSlot } from './masking.ts'
import { accentEdits, nameEdits } from './names.ts'
import { signEdits } from './signs.ts'
import { inContext, style } from './styling.ts'
import { tagEdge } from './tags.ts'

const JOINT = /^[\s\-‐‑‒–−]*$/

/** Where a slot that the draft lacks belongs: after the words for what it followed. */
function insertionPoint(slot: MaskedSlot, links: readonly Link[]): number {
  const earlier = links.filter(({ source, weight }) => source.end <= slot.start && weight >= 0.3)
  return best(earlier, ({ source, target }) => source.end * 1e4 + target.end)?.target.end ?? 0
}

/** An edit for each slot. One that the draft lacks replaces a stray number, or else is inserted. */
function slotEdits(
  { source, slots }: Masked,
  draft: string,
  placement: Placement,
  links: readonly Link[],
): { written: Edit[]; removed: Edit[] } {
  const strays = [...placement.strays]
  const occupied = [...strays, ...placement.places.filter((place) => place !== undefined)]
  let previous: Edit | undefined
  const written = slots.map((slot): Edit => {
    const place =
      placement.places[slots.indexOf(slot)] ?? (slot.kind === 'aside' ? undefined : strays.shift())
    if (place) return (previous = { start: place.start, end: place.end, text: slot.value })
    const edge = tagEdge(slot, slots, links)
    if (edge !== undefined && !occupied.some(({ start, end }) => start < edge && edge < end)) {
      return { start: edge, end: edge, text: slot.value }
    }
    // Lost numbers keep their order, whatever the attention says.
    const wanted = Math.max(
      insertionPoint(slot, links),
      slot.kind === 'aside' ? 0 : (previous?.end ?? 0),
    )
    const at = occupied.find(({ start, end }) => start < wanted && wanted < end)?.end ?? wanted
    const clings = slot.kind === 'aside' && /\S/.test(source.text[slot.start - 1] ?? '')
    const text =
      at === 0
        ? `${slot.value} `
        : `${clings ? '' : ' '}${slot.value}${/[\p{L}\p{N}]/u.test(draft[at] ?? '') ? ' ' : ''}`
    return (previous = { start: at, end: at, text })
  })
  const removed = strays.map(({ start, end }) => ({
    start: start - Number(draft[start - 1] === ' '),
    end,
    text: '',
  }))
  return { written, removed }
}

/** Slots that were joined, as in `20–45` or `¥500`, are joined in the same way again. */
function jointEdits({ source, slots }: Masked, draft: string, written: readonly Edit[]): Edit[] {
  return slots.slice(1).flatMap((slot, i) => {
    const [start, end] = [written[i]!.end, written[i + 1]!.start]
    const [was, is] = [source.text.slice(slots[i]!.end, slot.start), draft.slice(start, end)]
    const isSameJoint = JOINT.test(was) && JOINT.test(is) && (was.trim() !== '' || is.trim() === '')
    return slot.kind !== 'term' && start < end && was !== is && isSameJoint
      ? [{ start, end, text: was }]
      : []
  })
}

/** Turns a draft into the translation: every slot once, with its own value, whatever the model did. */
export function restore(
  masked: Masked,
  draft: Draft,
  placement: Placement,
  prefixLength: number,
): { text: string; links: Link[] } {
  const { source, model } = masked
  const slots = masked.slots.map((slot, i) => {
    const place = placement.places[i]
    // A number in words cannot follow `$`, or stand before `%`.
    const hasSign =
      place && /[$€£%]/.test(draft.text.slice(Math.max(0, place.start - 1), place.end + 1))
    const value = (hasSign && slot.digits) || inContext(slot, source.text, place?.start === 0)
    return { ...slot, value }
  })
  const links = draft.links().map((link) => ({ ...link, source: model.back(link.source) }))
  const styled =
    draft.text.slice(0, prefixLength) + style(masked, draft.text, links).slice(prefixLength)
  const { written, removed } = slotEdits({ ...masked, slots }, styled, placement, links)

  const edits = [...written]
  const names = masked.capitals === 'all' ? [] : nameEdits(source.text.normalize('NFC'), styled)
  for (const edit of [
    ...removed,
    ...jointEdits(masked, styled, written),
    ...names,
    ...accentEdits(model.text, styled),
    ...signEdits(source.text, model.text, styled),
  ]) {
    if (edit.start >= prefixLength && !edits.some((other) => overlaps(edit, other)))
      edits.push(edit)
  }
  const result = rewrite(styled, edits)

  const slotLinks = slots.map(({ start, end, value }, i) => {
    const at = result.placeOf(written[i]!).start + written[i]!.text.indexOf(value)
    return { source: { start, end }, target: { start: at, end: at + value.length }, weight: 1 }
  })
  const wordLinks = links
    .map((link) => ({ ...link, target: result.forward(link.target) }))
    .filter(
      ({ source, target }) =>
        target.end > target.start &&
        !slotLinks.some((slot) => overlaps(slot.target, target) || overlaps(slot.source, source)),
    )
  return {
    text: result.text,
    links: [...wordLinks, ...slotLinks].sort((a, b) => a.target.start - b.target.start),
  }
}
