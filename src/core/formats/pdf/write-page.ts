import { PDFDict, PDFName, type PDFPageLeaf } from '@cantoo/pdf-lib'
import { moveAnnotation } from './annotations.ts'
import { erase, type FormCopies } from './content/erase.ts'
import { interpret } from './content/interpreter.ts'
import { placeGlyphs, type PlacedGlyph } from './content/place-glyphs.ts'
import type { Draft } from './draft.ts'
import { apply, grow, holds, readingSpace, type Box, type Matrix, type Point } from './geometry.ts'
import { centreOf } from './glyph.ts'
import { idsIn } from './id-runs.ts'
import type { Paragraph } from './layout/paragraph.ts'
import { contentStream, listEntry } from './objects.ts'
import type { Source } from './source.ts'
import { Canvas } from './typeset/canvas.ts'
import { drawParagraph } from './typeset/draw.ts'
import type { Fitted } from './typeset/fit.ts'
import type { FontFor } from './typeset/fonts.ts'

export interface Writing {
  readonly source: Source
  readonly draft: Draft
  readonly forms: FormCopies
  readonly fontFor: FontFor
}

/** Replaces paragraphs of a page with their translations. */
export function writePage(page: PDFPageLeaf, fitted: readonly Fitted[], writing: Writing): void {
  const { source, draft, forms, fontFor } = writing
  const { context } = draft
  const paragraphs = fitted.map(({ paragraph }) => paragraph)
  // Running the page again costs less than keeping the glyphs of every page.
  const drawing = interpret(page, source.hiddenLayers)
  const glyphs = glyphsToErase(placeGlyphs(drawing, source.fonts), paragraphs)
  const paths = paragraphs.flatMap(({ pathIds }) => pathIds)
  const content = erase(drawing, { glyphs, paths }, source.fonts, forms)

  const canvas = new Canvas(context, content.resources)
  for (const { angle, scanned } of paragraphs.filter((paragraph) => paragraph.scanned.length > 0)) {
    canvas.within(readingSpace(angle), () =>
      scanned.forEach(({ patch, paper }) => canvas.fill(patch, paper)),
    )
  }
  const moved = new Set(paragraphs.flatMap(({ annotations }) => annotations))
  const annotations = listEntry(page, 'Annots')
    .filter((dict) => dict instanceof PDFDict)
    .filter((dict) => !moved.has(dict))
  for (const one of fitted) {
    const space = readingSpace(one.paragraph.angle)
    canvas.within(space, () => {
      for (const [dict, boxes] of drawParagraph(one, {
        canvas,
        fontFor,
        refOf: (font) => draft.refOf(font),
      })) {
        annotations.push(
          ...moveAnnotation(
            dict,
            boxes.map((box) => cornersOf(box, space)),
            context,
          ),
        )
      }
    })
  }

  const whole = `q\n${content.source}\n${'Q\n'.repeat(drawing.unrestored + 1)}${canvas.source}`
  const own = draft.edit(page)
  own.set(PDFName.Contents, context.register(contentStream(whole, context.obj({}))))
  own.set(PDFName.Resources, content.resources)
  own.set(PDFName.Annots, context.obj(annotations.map((dict) => draft.refOf(dict))))
  // Both would still show the English: a thumbnail, and a drawing program's own copy of the page.
  for (const key of ['Thumb', 'PieceInfo']) own.delete(PDFName.of(key))
}

/** The paragraphs' own glyphs, the spaces after them, and any text layer under their scan. */
function glyphsToErase(
  glyphs: readonly PlacedGlyph[],
  paragraphs: readonly Paragraph[],
): PlacedGlyph[] {
  const ids = new Set(paragraphs.flatMap(({ glyphIds }) => idsIn(glyphIds)))
  const patched = paragraphs.flatMap(({ angle, scanned, style }) =>
    scanned.map(({ patch }) => ({
      space: readingSpace(angle),
      box: grow(patch, 0.4 * style.size, 0.15 * style.size),
    })),
  )
  const isPatched = (centre: Point): boolean =>
    patched.some(({ space, box }) => holds(box, ...apply(space, ...centre)))
  let erased = false
  return glyphs.filter(({ glyph, status }) => {
    const { id } = glyph.drawn!
    if (id !== undefined)
      erased = ids.has(id) || (status !== 'absent' && isPatched(centreOf(glyph)))
    return erased
  })
}

function cornersOf({ left, top, right, bottom }: Box, space: Matrix): Point[] {
  return [top, bottom].flatMap((y) => [apply(space, left, y), apply(space, right, y)])
}
