import { writtenName } from '../../xml-tree.ts'
import type { XmlElement } from '../../xml.ts'
import { readInline } from '../inline.ts'
import { bilingualSeparator } from '../job.ts'
import { around, contentOf, sourceOf } from '../part.ts'
import { attributeList } from '../properties.ts'
import { spanFormat } from './span-format.ts'
import type { Context, Place } from './context.ts'
import { piecesOf } from './spans.ts'
import { property } from './styles.ts'

export function readParagraph(context: Context, paragraph: XmlElement): void {
  const { part, kind, styles } = context
  const bare = kind === 'office:chart' || paragraph.parent!.name.endsWith('-message')
  const place: Place = { paragraph, cascade: styles.ofParagraph(paragraph), spans: [], bare }
  const plain = spanFormat(context, place)
  const inline = readInline(piecesOf(context, place), plain, part.units)
  const [open, close] = around(paragraph).map((tag) => sourceOf(part, tag)) as [string, string]

  part.patch(paragraph, (job) => {
    if (!inline.changed(job)) return undefined
    if (!job.bilingual) return open + inline.markup(job, false) + close
    const original = open + part.copy(contentOf(paragraph), job)
    if (kind === 'office:text' && !turnsPage(place))
      return original + close + echoTag(paragraph) + inline.markup(job, true) + close
    return (
      original +
      plain.write(bare ? bilingualSeparator : '\n', job, '.') +
      inline.markup(job, true) +
      close
    )
  })
}

/** A second paragraph in such a style would be on another page. */
function turnsPage({ cascade }: Place): boolean {
  const breaks = ['fo:break-before', 'fo:break-after'].map(
    (name) => property(cascade, 'paragraph', name)[0],
  )
  return (
    breaks.some((value) => value && value !== 'auto') ||
    cascade.some(({ attributes }) => attributes['style:master-page-name'])
  )
}

/** Opens a translation that follows its original: no id, and for a heading, no number. */
function echoTag(paragraph: XmlElement): string {
  const { name, attributes } = paragraph
  const kept = ['text:style-name', 'text:outline-level'].map(
    (key) => [key, attributes[key]] as const,
  )
  const all = name === 'text:h' ? [...kept, ['text:is-list-header', 'true'] as const] : kept
  const written = all.map(([key, value]) => [writtenName(paragraph, key), value] as const)
  return `<${writtenName(paragraph, name)}${attributeList(Object.fromEntries(written))}>`
}
