import { child } from '../../../xml-tree.ts'
import type { XmlElement } from '../../../xml.ts'
import { type Inline, readInline } from '../../inline.ts'
import { type Job, nothing } from '../../job.ts'
import type { Part } from '../../part.ts'
import { original, type Piece, plainText, type RunFormat } from '../../piece.ts'

/** Word keeps a large initial in a paragraph of its own, before the rest of its word. */
export interface DropCap {
  readonly paragraph: XmlElement
  readonly pieces: readonly Piece[]
}

export function isDropCap(paragraph: XmlElement): boolean {
  return /^(drop|margin)$/.test(
    child(paragraph, 'w:pPr', 'w:framePr')?.attributes['w:dropCap'] ?? '',
  )
}

/** Reads a paragraph with its initial, and gives the translation's first letter back to the frame. */
export function readWithDropCap(
  part: Part,
  cap: DropCap,
  pieces: Piece[],
  plain: RunFormat,
): Inline {
  const large = cap.pieces.find((piece) => piece.kind === 'text')
  const format = pieces.find((piece) => piece.kind === 'text')?.format ?? plain
  const initial: Piece = { kind: 'text', text: plainText(cap.pieces), format, markup: nothing }
  const whole = readInline([initial, ...pieces], plain, part.units)

  function split(job: Job): { letter: string; rest: readonly Piece[] } {
    const all = whole.translated(job)
    const index = all.findIndex((piece) => piece.kind !== 'anchor')
    const first = all[index]
    if (first?.kind !== 'text') return { letter: '', rest: all }
    const [letter = ''] = first.text
    const text = first.text.slice(letter.length)
    const markup = (): string => first.format.write(text, job, letter)
    return { letter, rest: all.with(index, { ...first, text, markup }) }
  }

  const start = child(cap.paragraph, 'w:pPr')!.end
  part.patch({ start, end: cap.paragraph.contentEnd }, (job) => {
    if (job.bilingual || !whole.changed(job)) return undefined
    const anchors = original(cap.pieces.filter(({ kind }) => kind === 'anchor'))(job, false)
    return anchors + (large?.format ?? plain).write(split(job).letter, job, '')
  })
  return {
    ...whole,
    markup: (job, echo) => (echo ? whole.markup(job, echo) : original(split(job).rest)(job, echo)),
  }
}
