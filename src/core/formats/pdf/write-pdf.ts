import { PDFHexString, PDFName, PDFString } from '@cantoo/pdf-lib'
import { setImmediate } from 'node:timers/promises'
import type { WriteOptions } from '../format.ts'
import type { TextUnit } from '../text-unit.ts'
import { Draft } from './draft.ts'
import type { Paragraph } from './layout/paragraph.ts'
import { pairPages } from './pair-pages.ts'
import type { Reading } from './read-pdf.ts'
import { lock } from './source.ts'
import { fitStack, smallestScale, type Copy } from './typeset/fit.ts'
import { loadFonts } from './typeset/fonts.ts'
import { tokensOf } from './typeset/tokens.ts'
import { writePage } from './write-page.ts'

/** Takes one translation for each story, and then one for each bookmark. */
export async function writePdf(
  reading: Reading,
  translations: readonly TextUnit[],
  options: WriteOptions = {},
): Promise<Uint8Array> {
  const { source, stories, bookmarks } = reading
  const draft = new Draft(source.pdf.context)
  const styles = stories.flatMap(({ parts, markup }) =>
    [...parts, ...markup].flatMap(({ style }) => style ?? []),
  )
  const { fontFor, fonts } = await loadFonts(
    styles.map(({ face }) => face),
    draft.context,
  )
  const writing = { source, draft, fontFor, forms: { context: draft.context, copies: new Map() } }

  // A paragraph that comes back as it went, such as a name, keeps its own glyphs.
  const unitOf = new Map<Paragraph, number>()
  for (const [unit, { text, parts }] of stories.entries()) {
    if (translations[unit]!.text !== text) for (const part of parts) unitOf.set(part, unit)
  }
  const copyOf = (paragraph: Paragraph): Copy => {
    const unit = unitOf.get(paragraph)!
    const story = stories[unit]!
    return {
      paragraph,
      tokens: tokensOf(story, translations[unit]!)[story.parts.indexOf(paragraph)]!,
    }
  }

  const overflowing = new Set<number>()
  for (const [index, paragraphs] of reading.pages.entries()) {
    const stacks = stacksOf(paragraphs, (paragraph) => unitOf.has(paragraph))
    const fitted = stacks.flatMap((stack) => fitStack(stack.map(copyOf), fontFor))
    for (const { paragraph, scale } of fitted)
      if (scale < smallestScale) overflowing.add(unitOf.get(paragraph)!)
    if (fitted.length > 0) writePage(source.pages[index]!, fitted, writing)
    await setImmediate()
  }
  for (const unit of overflowing) options.onOverflow?.(unit)

  for (const [index, { dict }] of bookmarks.entries()) {
    draft
      .edit(dict)
      .set(PDFName.Title, PDFHexString.fromText(translations[stories.length + index]!.text))
  }
  const catalog = draft.edit(source.pdf.catalog)
  catalog.set(PDFName.of('Lang'), PDFString.of('vi'))
  // Tags would have a screen reader read the emptied English, and a signature's seal is broken.
  for (const key of ['StructTreeRoot', 'MarkInfo', 'Perms']) catalog.delete(PDFName.of(key))
  if (options.bilingual) pairPages(source, draft)
  for (const font of fonts) await font.embed(draft.context)

  const bytes = await draft.save()
  return source.password === undefined ? bytes : lock(bytes, source.password)
}

/** The runs of paragraphs to be replaced that follow each other down the page. */
function stacksOf(
  paragraphs: readonly Paragraph[],
  isReplaced: (paragraph: Paragraph) => boolean,
): Paragraph[][] {
  const stacks: Paragraph[][] = []
  for (const [index, paragraph] of paragraphs.entries()) {
    if (!isReplaced(paragraph)) continue
    if (paragraph.frame.follows && isReplaced(paragraphs[index - 1]!))
      stacks.at(-1)!.push(paragraph)
    else stacks.push([paragraph])
  }
  return stacks
}
