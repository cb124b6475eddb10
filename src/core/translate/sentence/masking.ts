import { spellOutEdits } from '../../text/abbreviations.ts'
import { type Amount, amountAround, scaleEdits } from '../../text/amounts.ts'
import { capitalise, emphasisedRanges, isAllCapitals } from '../../text/capitals.ts'
import { dateEdits } from '../../text/dates.ts'
import { plainEdits } from '../../text/punctuation.ts'
import { overlaps, type Range, slice } from '../../text/range.ts'
import { rewrite, type Rewriting } from '../../text/rewriting.ts'
import type { Edit } from '../../text/splice.ts'
import { WORD } from '../../text/words.ts'
import type { Vocabulary } from './decoder.ts'
import { blanked, type Slot } from './slots.ts'

/** A sentence or clause, with the parts that code will write. */
export interface Source {
  readonly text: string
  readonly slots: readonly Slot[]
}

export interface MaskedSlot extends Slot {
  /** What the model sees in its place. */
  readonly shown: string
  readonly isHidden: boolean
  /** What the model must also carry over, for a number that is not hidden. */
  readonly amount?: Amount
}

/** A source as the model is given it. */
export interface Masked {
  readonly source: Source
  readonly model: Rewriting
  readonly slots: readonly MaskedSlot[]
  /** Where the source is in capitals, which the model is not shown. */
  readonly capitals: readonly Range[] | 'all'
}

export interface MaskOptions {
  /** The indices of slots that the model failed to copy. */
  readonly hide?: ReadonlySet<number>
  readonly lowerCase?: boolean
}

const LONGEST_SHOWN = 10
/** A model reads `ms word` as a woman. */
const ALWAYS_CAPITALS = /^(?:I|MS)\b/

/** Ordinary product codes and numbers, which any model copies. None is in the text already. */
function* standIns(text: string, kind: Slot['kind']): Generator<string, never> {
  const used = text.toUpperCase().replace(/[.,]/g, '')
  for (let n = 0; ; n++) {
    const code = `${'KZXQVJW'[n % 7]!}${'PBDFG'[n % 5]!}${((7 + 4 * n) % 9) + 1 + 10 * Math.floor(n / 315)}`
    const standIn =
      kind === 'number' ? String(((317 + 173 * n) % 887) + 112 + 1000 * Math.floor(n / 887)) : code
    if (!used.includes(standIn)) yield standIn
  }
}

function maskSlots({ text, slots }: Source, hide: ReadonlySet<number> | undefined): MaskedSlot[] {
  const [codes, numbers] = [standIns(text, 'span'), standIns(text, 'number')]
  let taken = 0
  return slots.map((slot, i): MaskedSlot => {
    const typed = slot.digits ?? slice(text, slot).normalize('NFC')
    const isNumber = slot.kind === 'number'
    const free = { start: taken, end: slots[i + 1]?.start ?? text.length }
    const amount = isNumber ? amountAround(text, slot, free) : undefined
    const { before = '', after = '', vietnameseAfter = '' } = amount ?? {}
    taken = slot.end + after.length
    if (slot.kind === 'aside') return { ...slot, shown: '', isHidden: true }
    if (slot.kind !== 'span' && !hide?.has(i) && (!isNumber || typed.length <= LONGEST_SHOWN))
      return { ...slot, shown: typed, isHidden: false, amount }
    const shown = (isNumber && !/[a-z]/i.test(typed) ? numbers : codes).next().value
    const whole = {
      start: slot.start - before.length,
      end: taken,
      value: before + slot.value + vietnameseAfter,
    }
    return { ...slot, ...whole, shown, isHidden: true }
  })
}

function slotEdit(text: string, slot: MaskedSlot, previous: Slot | undefined): Edit {
  const touches = (at: number): string => (/[\p{L}\p{N}]/u.test(text[at] ?? '') ? ' ' : '')
  if (!slot.isHidden && slot.kind === 'term')
    return { ...slot, text: touches(slot.start - 1) + slice(text, slot) }
  if (!slot.isHidden) return { ...slot, text: slot.shown }
  if (slot.kind === 'aside') {
    const takesSpace = text[slot.start - 1] === ' ' && slot.start > (previous?.end ?? 0)
    return { start: slot.start - Number(takesSpace), end: slot.end, text: touches(slot.end) }
  }
  // The letters of `5th` and `1990s` belong to the number.
  const keepsSuffix = slot.kind === 'number' && /\p{L}/u.test(text[slot.end] ?? '')
  return {
    ...slot,
    text: touches(slot.start - 1) + slot.shown + (keepsSuffix ? '' : touches(slot.end)),
  }
}

export function mask(source: Source, vocabulary: Vocabulary, options: MaskOptions = {}): Masked {
  const slots = maskSlots(source, options.hide)
  const words = blanked(
    source.text,
    slots.filter(({ kind }) => kind !== 'term'),
    '0',
  )
  const capitals = isAllCapitals(words) ? 'all' : emphasisedRanges(words)
  const lowers = (word: string, start: number): boolean =>
    capitals === 'all' ||
    capitals.some((range) => range.start <= start && start < range.end) ||
    (options.lowerCase === true && vocabulary.isCommon(word))

  let cased = source.text
  if (capitals.length > 0 || options.lowerCase) {
    cased = cased.replace(WORD, (word, start: number) => {
      const lower = word.toLowerCase()
      return lowers(word, start) && !ALWAYS_CAPITALS.test(word) && lower.length === word.length
        ? lower
        : word
    })
    if (/^\P{Ll}*\p{Lu}/u.test(source.text.slice(0, 2))) cased = capitalise(cased)
  }
  const edits = slots.map((slot, i) => slotEdit(cased, slot, slots[i - 1]))
  const plain = [
    ...plainEdits(cased),
    ...[dateEdits, scaleEdits, spellOutEdits].flatMap((find) => find(source.text)),
  ]
  for (const edit of plain) if (!edits.some((other) => overlaps(edit, other))) edits.push(edit)
  return { source, slots, capitals, model: rewrite(cased, edits) }
}
