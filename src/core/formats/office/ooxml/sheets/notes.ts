import { child, children, descendants, textOf } from '../../../xml-tree.ts'
import type { XmlElement } from '../../../xml.ts'
import { readInline } from '../../inline.ts'
import { mapRewrite, readLabel, translateContent } from '../../label.ts'
import { contentOf, type Part } from '../../part.ts'
import { original, verbatim } from '../../piece.ts'
import { decodeCellText, encodeName } from './escapes.ts'
import { translateHeader } from './header-footer.ts'
import { piecesOf, runFormat } from './rich-text.ts'

/** Attributes that people read, and the most characters that Excel accepts in each. */
const readable: Readonly<Record<string, number>> = {
  promptTitle: 32,
  prompt: 255,
  errorTitle: 32,
  error: 255,
  tooltip: 255,
  altText: 255,
  altTextSummary: 25_000,
}

/** The text of a sheet, table or comment list that no formula can see. */
export function translateNotes(part: Part): void {
  for (const element of descendants(part.root)) {
    if (element.name === 'x:comment') translateNote(part, element)
    else if (element.name === 'thread:threadedComment') translateThread(part, element)
    else if (/^x:(odd|even|first)(Header|Footer)$/.test(element.name))
      translateHeader(part, element)
    for (const [name, text] of Object.entries(element.attributes)) {
      if (!Object.hasOwn(readable, name)) continue
      const label = readLabel(part, decodeCellText(text), { limit: readable[name] })
      part.patchAttribute(element, name, mapRewrite(label, encodeName))
    }
  }
}

function translateNote(part: Part, note: XmlElement): void {
  const holder = child(note, 'x:text')
  const author = textOf(children(child(part.root, 'x:authors'))[Number(note.attributes.authorId)])
  if (!holder) return
  const pieces = piecesOf(part, holder).map((piece) =>
    piece.text.trim() === `${author}:` ? verbatim(piece.text, piece.markup) : piece,
  )
  const plain = runFormat(part, holder)
  const inline = readInline(pieces, plain, part.units)
  part.patch(contentOf(holder), (job) => {
    if (!inline.changed(job)) return undefined
    const before = job.bilingual ? original(pieces)(job, false) + plain.write('\n', job, '') : ''
    return before + inline.markup(job, false)
  })
}

/** A mention of a person is kept as a place in the text, which moves. */
function translateThread(part: Part, comment: XmlElement): void {
  const holder = child(comment, 'thread:text')
  if (!holder) return
  const text = textOf(holder)
  const mentions = descendants(comment, 'thread:mention').map((element) => {
    const start = Number(element.attributes.startIndex)
    return { element, start, end: start + Number(element.attributes.length) }
  })
  const label = readLabel(part, text, { verbatim: mentions })
  translateContent(part, holder, label)
  for (const { element, start, end } of mentions) {
    const moved = (translation: string): string =>
      String(Math.max(0, translation.indexOf(text.slice(start, end))))
    part.patchAttribute(element, 'startIndex', mapRewrite(label, moved))
  }
}
