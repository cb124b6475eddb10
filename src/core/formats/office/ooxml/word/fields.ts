import type { Inline } from '../../inline.ts'
import { island } from '../../inline.ts'
import { type Markup, once, sequence } from '../../job.ts'
import { anchor, link, original, type Piece, plainText, verbatim } from '../../piece.ts'

/** A field is spread over runs: `begin`, its instruction as `code`, `separate`, a result, `end`. */
export interface FieldSign {
  readonly kind: 'begin' | 'code' | 'separate' | 'end'
  readonly text: string
  readonly markup: Markup
}

export interface Field {
  readonly code: string
  readonly open: Markup
  readonly result: Piece[]
  readonly close: Markup
}

type ReadInline = (pieces: readonly Piece[]) => Inline

/** Makes one piece of each field. Those that outlast the paragraph are noted in `openFields`. */
export function foldFields(
  items: readonly (Piece | FieldSign)[],
  openFields: string[],
  readInline: ReadInline,
): Piece[] {
  const pieces: Piece[] = []
  const open: { code: string; head: Markup[]; result?: Piece[] }[] = []
  const add = (piece: Piece): void => {
    const field = open.at(-1)
    if (field && !field.result) field.head.push(piece.markup)
    else (field?.result ?? pieces).push(piece)
  }

  for (const item of items) {
    const field = open.at(-1)
    if (!isSign(item)) add(item)
    else if (item.kind === 'begin') open.push({ code: '', head: [item.markup] })
    else if (field && item.kind === 'end') {
      const { code, head, result = [] } = open.pop()!
      add(fieldPiece({ code, open: sequence(head), result, close: item.markup }, readInline))
    } else if (field && !field.result) {
      field.head.push(item.markup)
      field.code += item.text
      if (item.kind === 'separate') field.result = []
    } else {
      if (item.kind === 'end') openFields.pop()
      add(anchor(item.markup))
    }
  }
  openFields.push(...open.map(({ code }) => code))
  return pieces.concat(open.flatMap(({ head, result = [] }) => [anchor(sequence(head)), ...result]))
}

function isSign(item: Piece | FieldSign): item is FieldSign {
  return ['begin', 'code', 'separate', 'end'].includes(item.kind)
}

/** Their results are copies of text that is translated elsewhere, or that someone typed. */
const showsProse = /^(REF|STYLEREF|TOC|INDEX|FORMTEXT)$/
const showsPage = /^(PAGE|NUMPAGES|SECTIONPAGES|PAGEREF)$/
/** These do no harm when a bilingual document holds them twice. A second `SEQ` would count on. */
const mayRepeat = /^(REF|STYLEREF|NOTEREF|DATE|TIME|MERGEFIELD|DOCPROPERTY|FILENAME)$/

export function fieldPiece(field: Field, readInline: ReadInline): Piece {
  const { code, result } = field
  const type = /\w+/.exec(code)?.[0].toUpperCase() ?? ''
  if (type === 'HYPERLINK') return link(field.open, result, field.close)

  const repeats = showsPage.test(type) || mayRepeat.test(type)
  const [open, close] = repeats ? [field.open, field.close] : [once(field.open), once(field.close)]
  const text = plainText(result)
  if (showsProse.test(type) && /\p{L}{2}/u.test(text))
    return island(open, result, close, readInline(result))

  const markup = sequence([open, original(result), close])
  if (type === 'NOTEREF') return { kind: 'anchor', text, markup }
  // Some writers leave a page number to be worked out, but its sentence needs one.
  return verbatim(text || (showsPage.test(type) ? '1' : ''), markup)
}

/** Titles and names in a list of sources stay as they were published. */
export function isBibliography(code: string): boolean {
  return /BIBLIOGRAPHY|ZOTERO_BIBL|EN\.REFLIST/i.test(code)
}
