import { PDFDict, PDFName, type PDFContext } from '@cantoo/pdf-lib'
import { boxAround, union, type Box, type Point } from './geometry.ts'
import { boxEntry, entry, listEntry, nameEntry, numbersEntry } from './objects.ts'

export interface Annotation {
  readonly dict: PDFDict
  readonly boxes: readonly Box[]
  /** The same for the parts of a link that runs over several lines. */
  readonly target: string
  /** It belongs to the words under it. Any other, such as a form's field, is only in the way. */
  readonly onWords: boolean
}

const kindsOnWords = new Set(['Link', 'Highlight', 'Underline', 'StrikeOut', 'Squiggly'])

export function annotationsOf(page: PDFDict): Annotation[] {
  return listEntry(page, 'Annots').flatMap((dict, index) => {
    if (!(dict instanceof PDFDict)) return []
    const [rect, kind = ''] = [boxEntry(dict, 'Rect'), nameEntry(dict, 'Subtype')] as const
    if (!rect || kind === 'Popup') return []
    const numbers = numbersEntry(dict, 'QuadPoints')
    const quads = Array.from({ length: numbers.length >> 3 }, (_, quad) =>
      boxAround(
        [0, 2, 4, 6].map((i): Point => [numbers[8 * quad + i]!, numbers[8 * quad + i + 1]!]),
      ),
    )
    const target = String(entry(dict, 'A') ?? entry(dict, 'Dest') ?? index)
    return { dict, boxes: quads.length ? quads : [rect], target, onWords: kindsOnWords.has(kind) }
  })
}

/**
 * Copies of an annotation for its words' new places on the page, each given by its corners: upper
 * left, upper right, lower left, lower right. Not every viewer knows a link of several boxes.
 */
export function moveAnnotation(
  dict: PDFDict,
  quads: readonly (readonly Point[])[],
  context: PDFContext,
): PDFDict[] {
  const isLink = nameEntry(dict, 'Subtype') === 'Link'
  return (isLink ? quads.map((quad) => [quad]) : [quads]).map((own) => {
    const copy = dict.clone(context)
    const { left, top, right, bottom } = union(own.map(boxAround))
    for (const key of ['AP', 'P', 'Popup', 'QuadPoints']) copy.delete(PDFName.of(key))
    copy.set(PDFName.of('Rect'), context.obj([left, top, right, bottom]))
    if (!isLink) copy.set(PDFName.of('QuadPoints'), context.obj(own.flat(2)))
    return copy
  })
}
