import { PDFDict, PDFName } from '@cantoo/pdf-lib'
import type { Draft } from './draft.ts'
import { listEntry, nameEntry } from './objects.ts'
import type { Source } from './source.ts'

const inherited = ['Resources', 'MediaBox', 'CropBox', 'Rotate'].map((key) => PDFName.of(key))

/** Puts each original page before its translation, and asks viewers to show the two side by side. */
export function pairPages({ pdf, pages }: Source, draft: Draft): void {
  const { context } = draft
  const tree = context.nextRef()
  const kids = pages.flatMap((page) => {
    const [original, translated] = [page.clone(context), draft.edit(page)]
    for (const own of [original, translated]) {
      own.set(PDFName.Parent, tree)
      for (const key of inherited) {
        const value = page.getInheritableAttribute(key)
        if (value && !own.has(key)) own.set(key, value)
      }
    }
    // An annotation belongs to one page, and a form's field is filled in once.
    const annotations = listEntry(page, 'Annots').flatMap((dict) => {
      if (!(dict instanceof PDFDict) || /Widget|Popup/.test(nameEntry(dict, 'Subtype') ?? ''))
        return []
      const copy = dict.clone(context)
      for (const key of ['P', 'Popup']) copy.delete(PDFName.of(key))
      return context.register(copy)
    })
    original.set(PDFName.Annots, context.obj(annotations))
    return [context.register(original), draft.refOf(page)]
  })
  context.assign(tree, context.obj({ Type: 'Pages', Kids: kids, Count: kids.length }))

  const catalog = draft.edit(pdf.catalog)
  catalog.set(PDFName.of('Pages'), tree)
  catalog.set(PDFName.of('PageLayout'), PDFName.of('TwoColumnLeft'))
  catalog.delete(PDFName.of('PageLabels'))
}
