import { PDFName, type PDFContext, type PDFDict, type PDFRef } from '@cantoo/pdf-lib'
import { createHash } from 'node:crypto'
import { splice, type Edit } from '../../../text/splice.ts'
import { contentStream, dictEntry } from '../objects.ts'
import { itemsOf, type FontBook } from './font-book.ts'
import type { Drawing, Form, Show, Stream } from './drawing.ts'
import { decimals, hexString, nameOf, type Operation } from './operations.ts'
import type { PlacedGlyph } from './place-glyphs.ts'

export interface Content {
  readonly source: string
  /** A copy, which may be added to. */
  readonly resources: PDFDict
}

/** Where rewritten forms go. Pages that erase the same text from a form share one copy of it. */
export interface FormCopies {
  readonly context: PDFContext
  readonly copies: Map<PDFDict, Map<string, PDFRef>>
}

/** A page's content without some of its glyphs and paths. All else keeps its bytes and its place. */
export function erase(
  drawing: Drawing,
  erased: { readonly glyphs: readonly PlacedGlyph[]; readonly paths: Iterable<number> },
  book: FontBook,
  forms: FormCopies,
): Content {
  const edits = new Map<object, Map<Operation, string>>()
  const replace = (
    { stream, operation }: { stream: object; operation: Operation },
    text: string,
  ): void => {
    edits.set(stream, (edits.get(stream) ?? new Map<Operation, string>()).set(operation, text))
  }

  const skips = new Map<Show, Map<number, number>>()
  for (const { show, item, skip } of erased.glyphs) {
    skips.set(show, (skips.get(show) ?? new Map<number, number>()).set(item, skip))
  }
  for (const [show, skipped] of skips) {
    replace(show, showWithout(show, skipped, book))
    for (const span of show.spans) if (span.actualText !== undefined) replace(span, '/Span BMC')
  }
  for (const id of erased.paths) replace(drawing.paths[id]!, 'n')

  for (const site of drawing.strayRestores) replace(site, '')

  function rewrite(stream: Stream): Content | undefined {
    const objects = dictEntry(stream.resources, 'XObject')
    // Only what is drawn is listed, so that nothing holds on to a form with the English in it.
    const drawn = forms.context.obj({})
    for (const { operation, form } of stream.calls) {
      const content = form && rewrite(form)
      const copy = content && copyForm(form, content, forms)
      const name = PDFName.of(copy ? `Dich${copy.objectNumber}` : nameOf(operation.operands[0]))
      const object = copy ?? objects?.get(name)
      if (object) drawn.set(name, object)
      if (copy) replace({ stream, operation }, `${name.asString()} Do`)
    }
    if (!edits.has(stream) && stream !== drawing.root) return undefined
    const resources = stream.resources?.clone(forms.context) ?? forms.context.obj({})
    resources.set(PDFName.of('XObject'), drawn)
    const changes = [...(edits.get(stream) ?? [])].map(([{ start, end }, text]): Edit => ({
      start,
      end,
      text: `\n${text}\n`,
    }))
    return { source: splice(stream.source, changes), resources }
  }
  return rewrite(drawing.root)!
}

/** Each erased glyph becomes a move of the pen, so that the text after it stays where it was. */
function showWithout(show: Show, skipped: ReadonlyMap<number, number>, book: FontBook): string {
  const { operation, state } = show
  const items: (string | number)[] = []
  for (const [index, original] of itemsOf(show, book.get(state.font!)!).entries()) {
    const item = skipped.get(index) ?? original
    const last = items.at(-1)
    if (typeof item === 'number' && typeof last === 'number') items[items.length - 1] = last + item
    else items.push(item)
  }
  const array = items.map((item) => (typeof item === 'number' ? decimals(item) : hexString(item)))
  const spacing = `${decimals(state.wordSpacing)} Tw ${decimals(state.characterSpacing)} Tc `
  const before = { "'": 'T* ', '"': `${spacing}T* ` }[operation.operator] ?? ''
  return `${before}[${array.join(' ')}] TJ`
}

function copyForm(
  { dict }: Form,
  { source, resources }: Content,
  { context, copies }: FormCopies,
): PDFRef {
  const versions = copies.get(dict) ?? new Map<string, PDFRef>()
  const digest = createHash('sha256').update(source).digest('base64')
  let copy = versions.get(digest)
  if (!copy) {
    const own = dict.clone(context)
    own.set(PDFName.of('Resources'), resources)
    copy = context.register(contentStream(source, own))
    copies.set(dict, versions.set(digest, copy))
  }
  return copy
}
