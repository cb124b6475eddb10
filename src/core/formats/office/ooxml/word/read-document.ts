import { ancestor, child, children } from '../../../xml-tree.ts'
import type { XmlElement } from '../../../xml.ts'
import { translateAttributes } from '../../label.ts'
import { type Part, sourceOf } from '../../part.ts'
import { readDescription } from '../drawing/shapes.ts'
import { readParagraph as readShapeParagraph } from '../drawing/paragraph.ts'
import { readGraphics } from '../graphics.ts'
import type { Package } from '../relationships.ts'
import { controlKind, unbind } from './controls.ts'
import { readNumbering } from './numbering.ts'
import { readParagraph } from './paragraph.ts'
import type { Story } from './story.ts'
import { readStyles } from './styles.ts'

const storyTypes = ['footnotes', 'endnotes', 'header', 'footer', 'comments']

/** Attributes that people read. WordArt and watermarks keep their text in one. */
const readable: Readonly<Record<string, string[]>> = {
  'w:hyperlink': ['w:tooltip'],
  'w:tblCaption': ['w:val'],
  'w:tblDescription': ['w:val'],
  'w:listItem': ['w:displayText'],
  'v:shape': ['alt'],
  'v:textpath': ['string'],
}

export async function readWordDocument(file: Package, main: Part): Promise<void> {
  if (!file.claim(main.name)) return
  const styles = await readStyles(file, main)
  const numbering = readNumbering((await file.related(main, 'numbering'))[0])
  const others = (await file.related(main, ...storyTypes)).filter(({ name }) => file.claim(name))
  for (const part of [main, ...others]) {
    visit({ part, styles, numbering, formats: new Map(), openFields: [] }, part.root)
    await readGraphics(file, part, { theme: styles.theme })
  }
  // Building blocks, among them the prompts of empty content controls.
  for (const glossary of await file.related(main, 'glossaryDocument'))
    await readWordDocument(file, glossary)
}

function visit(story: Story, element: XmlElement): void {
  const { part } = story
  const { name } = element
  if (/^w:(del|moveFrom|rPr|pPr)$/.test(name)) return
  if (name === 'w:p') readParagraph(story, element)
  else if (name === 'a:p') readShapeParagraph(part, element, story.styles)
  else if (/^mc:(Choice|Fallback)$/.test(name) && child(element, 'w:r')) {
    readParagraph(story, ancestor(element, 'w:p') ?? element, element)
  } else if (name === 'w:sdt' && ancestor(element, 'w:p', 'w:txbxContent')?.name !== 'w:p') {
    const content = child(element, 'w:sdtContent')
    if (!content || controlKind(element) === 'data') return
    unbind(part, element, (job) => part.copy(content, job) !== sourceOf(part, content))
  }
  readDescription(part, element)
  translateAttributes(part, element, readable[name] ?? [])
  for (const inner of children(element)) visit(story, inner)
}
