import { isDeepStrictEqual } from 'node:util'
import { contains, type Range, shift, slice } from '../../text/range.ts'
import { firstIndex, overlapping } from '../../text/sorted-ranges.ts'
import { type Edit, splice } from '../../text/splice.ts'
import type { Document, WriteOptions } from '../format.ts'
import type { TextUnit } from '../text-unit.ts'

/** A place for a translation. A slot with no markup may lie inside the markup of another. */
export interface Slot extends Range {
  readonly unit: TextUnit
}

/** Text that can hold no markup, such as an attribute's value. */
export interface Field extends Slot {
  /** What to write in the field's range. */
  readonly encode: (text: string) => string
}

/** A text file's units, and its text with their translations. */
export interface Draft {
  readonly units: readonly TextUnit[]
  write(translations: readonly TextUnit[], options?: WriteOptions): string
}

/** Nothing for a value that has no words, or is a file's name or the like. */
export function field(range: Range, value: string, encode: Field['encode']): Field[] {
  const text = value.replace(/[ \t\r\n]+/g, ' ').trim()
  const isIdentifier = /^\S*\w[=/_.:]\w\S*$/.test(text.slice(0, 2000))
  if (isIdentifier || !/\p{L}/u.test(text)) return []
  return [{ start: range.start, end: range.end, unit: { text, marks: [] }, encode }]
}

/** `write` is given only the translations that differ, so all else stays as it was typed. */
export function draft(
  slots: readonly Slot[],
  write: (changed: ReadonlyMap<Slot, TextUnit>, bilingual: boolean) => string,
): Draft {
  const ordered = slots.toSorted((a, b) => a.start - b.start)
  return {
    units: ordered.map(({ unit }) => unit),
    write(translations, options) {
      const pairs = ordered.map((slot, index) => [slot, translations[index]!] as const)
      const changed = pairs.filter(
        ([{ unit }, translation]) => !isDeepStrictEqual(unit, translation),
      )
      return write(new Map(changed), options?.bilingual ?? false)
    },
  }
}

export function fieldEdits(
  fields: readonly Field[],
  changed: ReadonlyMap<Slot, TextUnit>,
  bilingual: boolean,
): Edit[] {
  return fields.flatMap((slot) => {
    const text = changed.get(slot)?.text
    if (text === undefined) return []
    const { start, end, unit, encode } = slot
    return { start, end, text: encode(bilingual ? `${unit.text} / ${text}` : text) }
  })
}

/** A text with edits that are applied when a part of it is copied, and so can move with that part. */
export interface Edited {
  readonly copy: (range: Range) => string
  /** With further edits, each of which takes the place of any that it covers. */
  readonly under: (edits: readonly Edit[]) => Edit[]
}

export function edited(source: string, edits: readonly Edit[]): Edited {
  const byStart = (a: Range, b: Range): number => a.start - b.start
  const sorted = edits.toSorted(byStart)
  return {
    copy(range) {
      const inside = overlapping(sorted, range, (edit) => edit).filter((e) => contains(range, e))
      const moved = inside.map((edit) => ({ ...edit, ...shift(edit, -range.start) }))
      return splice(slice(source, range), moved)
    },
    under(outer) {
      const covers = outer.toSorted(byStart)
      const isClear = (edit: Edit): boolean => {
        const cover = covers[firstIndex(covers, ({ end }) => end > edit.start)]
        return !cover || cover.start >= edit.end
      }
      return [...sorted.filter(isClear), ...outer]
    },
  }
}

export function toDocument(text: Draft, encode: (text: string) => Uint8Array): Document {
  return {
    units: text.units,
    write: (translations, options) => Promise.resolve(encode(text.write(translations, options))),
  }
}
