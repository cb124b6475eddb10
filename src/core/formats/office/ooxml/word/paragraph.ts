import { ancestor, child } from '../../../xml-tree.ts'
import type { XmlElement } from '../../../xml.ts'
import { readInline } from '../../inline.ts'
import { bilingualSeparator } from '../../job.ts'
import { sourceOf } from '../../part.ts'
import { controlKind } from './controls.ts'
import { isDropCap, readWithDropCap } from './drop-cap.ts'
import { echoParagraph } from './echo.ts'
import { isBibliography } from './fields.ts'
import { formatAt, piecesOf } from './runs.ts'
import type { Story } from './story.ts'
import { valueOf } from './styles.ts'

/** `container` is the paragraph itself, or an alternative to some of its runs. */
export function readParagraph(story: Story, element: XmlElement, container = element): void {
  const { part, styles, numbering, openFields } = story
  const own = child(container, 'w:pPr')
  const cascade = [own, ...styles.ofParagraph(element).map((style) => child(style, 'w:pPr'))]
  const listLevel = numbering.levelOf(cascade)

  const place = { paragraph: element, style: valueOf(element, 'w:pPr', 'w:pStyle') }
  const inBibliography = openFields.some(isBibliography)
  const pieces = piecesOf(story, container, place)
  if (pieces.length === 0 || inBibliography || openFields.some(isBibliography)) return
  const { dropCap } = story
  story.dropCap = isDropCap(element) ? { paragraph: element, pieces } : undefined
  if (story.dropCap) return
  const plain = formatAt(story, place)
  const inline = dropCap
    ? readWithDropCap(part, dropCap, pieces, plain)
    : readInline(pieces, plain, part.units)

  const echo =
    container !== element || takesOneParagraph(element)
      ? undefined
      : echoParagraph(part, { element, cascade, listLevel, inline })
  const content = { start: own?.end ?? container.contentStart, end: container.contentEnd }
  const head = { start: container.start, end: content.start }
  const tail = sourceOf(part, { start: content.end, end: container.end })

  part.patch(container, (job) => {
    if (!inline.changed(job)) return undefined
    if (!job.bilingual) return sourceOf(part, head) + inline.markup(job, false) + tail
    if (echo) return part.copy(container, job) + echo(job)
    const translation = plain.write(bilingualSeparator, job, '') + inline.markup(job, true)
    return sourceOf(part, head) + part.copy(content, job) + translation + tail
  })
}

/** A plain control holds one paragraph, and replies find a comment by the id of its last. */
function takesOneParagraph(paragraph: XmlElement): boolean {
  const holder = ancestor(paragraph, 'w:sdt', 'w:txbxContent', 'w:comment')
  return (
    holder?.name === 'w:comment' || (holder?.name === 'w:sdt' && controlKind(holder) !== 'rich')
  )
}
