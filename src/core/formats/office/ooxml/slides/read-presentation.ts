import { child, children, descendants } from '../../../xml-tree.ts'
import { translateContent } from '../../label.ts'
import type { Part } from '../../part.ts'
import { readShapes } from '../drawing/shapes.ts'
import { readTheme } from '../drawing/theme.ts'
import { readGraphics } from '../graphics.ts'
import type { Package } from '../relationships.ts'
import { placeholderContext } from './placeholders.ts'

export async function readPresentation(file: Package, main: Part): Promise<void> {
  async function readPage(page: Part): Promise<void> {
    if (!file.claim(page.name)) return
    const templates = await templatesOf(file, page)
    const theme = await readTheme(file, templates.at(-1) ?? page)
    const fits = page.root.name === 'p:sld'
    readShapes(page, { theme, fits, ...placeholderContext(page, templates, main) })
    for (const comment of descendants(page.root, 'p:text')) translateContent(page, comment)
    await readGraphics(file, page, { theme })
    for (const part of await file.related(page, 'notesSlide', 'comments')) await readPage(part)
  }

  const targets = new Map(
    (await file.relationships(main.name)).map(({ id, target }) => [id, target]),
  )
  for (const slide of children(child(main.root, 'p:sldIdLst'))) {
    const name = targets.get(slide.attributes['r:id'] ?? '')
    if (name) await readPage(await file.open(name))
  }
  for (const master of await file.related(main, 'slideMaster', 'notesMaster', 'handoutMaster')) {
    for (const page of [master, ...(await file.related(master, 'slideLayout'))])
      await readPage(page)
  }
}

const templateTypes: Readonly<Record<string, string[]>> = {
  'p:sld': ['slideLayout', 'slideMaster'],
  'p:sldLayout': ['slideMaster'],
  'p:notes': ['notesMaster'],
}

/** The pages that one is based on, nearest first. */
async function templatesOf(file: Package, page: Part): Promise<Part[]> {
  const templates: Part[] = []
  for (const type of templateTypes[page.root.name] ?? []) {
    templates.push(...(await file.related(templates.at(-1) ?? page, type)).slice(0, 1))
  }
  return templates
}
