import { textOf } from '../../../xml-tree.ts'
import type { XmlElement } from '../../../xml.ts'
import { readInline } from '../../inline.ts'
import { bilingualSeparator } from '../../job.ts'
import { translateContent } from '../../label.ts'
import type { Part } from '../../part.ts'
import { anchor, type Piece, type RunFormat, verbatim } from '../../piece.ts'

/** `&P` is the page number, `&"Arial,Bold"`, `&12` and `&B` set the font, and `&&` is an ampersand. */
const token = /&"[^"]*"|&\d+|&K[\dA-F+-]{6}|&P[+-]\d+|&[^&]|(?:[^&]|&&)+/gis
const value = /^&[PNDTFAZ]/i
const longest = 255

const plain: RunFormat = {
  key: '',
  // A digit straight after a font size would be read as part of it.
  write: (text, _job, before) =>
    (!before && /^\d/.test(text) ? ' ' : '') + text.replaceAll('&', '&&'),
}

/** A printed page's header or footer, whose left, centre and right are sentences of their own. */
export function translateHeader(part: Part, header: XmlElement): void {
  const firstUnit = part.units.length
  const sections: { code: string; source: string; pieces: Piece[] }[] = [
    { code: '', source: '', pieces: [] },
  ]
  for (const text of textOf(header).match(token) ?? []) {
    if (/^&[LCR]$/i.test(text)) sections.push({ code: text, source: '', pieces: [] })
    else {
      sections.at(-1)!.pieces.push(pieceOf(text))
      sections.at(-1)!.source += text
    }
  }
  const read = sections.map((section) => ({
    ...section,
    inline: readInline(section.pieces, plain, part.units),
  }))

  translateContent(part, header, (job) => {
    if (!read.some(({ inline }) => inline.changed(job))) return undefined
    const written = read.map(({ code, source, inline }) => {
      if (!inline.changed(job)) return code + source
      return (
        code +
        (job.bilingual ? source + bilingualSeparator : '') +
        inline.markup(job, job.bilingual)
      )
    })
    if (written.join('').length <= longest) return written.join('')
    job.onOverflow(firstUnit)
    return undefined
  })
}

function pieceOf(text: string): Piece {
  const markup = (): string => text
  if (value.test(text)) return verbatim('1', markup)
  if (/^&[^&]/.test(text)) return anchor(markup)
  return { kind: 'text', text: text.replaceAll('&&', '&'), format: plain, markup }
}
