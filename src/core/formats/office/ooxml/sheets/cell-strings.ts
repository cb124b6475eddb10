import { child, textOf } from '../../../xml-tree.ts'
import { escapeText, type XmlElement } from '../../../xml.ts'
import type { CellTexts } from '../../cells/cell-texts.ts'
import { readInline } from '../../inline.ts'
import { bilingualSeparator, nothing } from '../../job.ts'
import { contentOf, type Part } from '../../part.ts'
import { original, type Piece } from '../../piece.ts'
import { decodeCellText, encodeCellText } from './escapes.ts'
import { piecesOf, plainString, runFormat, stringOf } from './rich-text.ts'

/** A cell's text is in a shared string, an inline string, or a bare value. */
export function textIn(holder: XmlElement): string {
  return holder.name === 'x:v' ? decodeCellText(textOf(holder)) : stringOf(holder)
}

/** The cell keeps its type, so no translation can turn it into a formula or a number. */
export function translateString(part: Part, holder: XmlElement, texts: CellTexts): void {
  const text = textIn(holder)
  if (!texts.mayChange(text)) return
  const plain = runFormat(part, holder)
  const isBare = holder.name === 'x:v'
  const pieces: Piece[] = isBare
    ? [{ kind: 'text', text, format: plain, markup: nothing }]
    : piecesOf(part, holder)
  const inline = readInline(pieces, plain, part.units)
  texts.add(text, [inline])

  part.patch(contentOf(holder), (job) => {
    const wording = texts.wording(text, job)
    if (wording === undefined) return undefined
    if (isBare) return escapeText(encodeCellText(wording))
    if (!child(holder, 'x:r') || !texts.isOwn(text, [inline], job))
      return plainString(holder, wording)
    const before = job.bilingual
      ? original(pieces)(job, false) + plain.write(bilingualSeparator, job, '')
      : ''
    return before + inline.markup(job, false)
  })
}
