import type { Range } from '../../text/range.ts'
import type { Mark } from '../text-unit.ts'
import { textOf } from '../xml-tree.ts'
import { escapeText, type XmlElement } from '../xml.ts'
import { bilingualSeparator } from './job.ts'
import { contentOf, type Part, type Rewrite } from './part.ts'

export interface LabelOptions {
  readonly verbatim?: readonly Range[]
  /** Office calls a file corrupt if some labels are longer, so these then stay in English. */
  readonly limit?: number
}

/** Office fills in a picture's description with the name of its file. */
const fileName = /^(\S+|[a-z]:\\.*)\.(png|jpe?g|gif|bmp|tiff?|svg|[ew]mf|webp)$/i

/** Text that has no formatting: a description, a tip, a chart's category. */
export function readLabel(part: Part, text: string, options: LabelOptions = {}): Rewrite {
  if (!/\p{L}/u.test(text) || fileName.test(text)) return () => undefined
  const marks = (options.verbatim ?? []).map(({ start, end }, id): Mark => ({
    start,
    end,
    kind: 'verbatim',
    id,
  }))
  const index = part.units.push({ text, marks }) - 1
  return (job) => {
    const translation = job.translations[index]!.text
    if (translation === text) return undefined
    const label = job.bilingual ? text + bilingualSeparator + translation : translation
    if (label.length <= (options.limit ?? Infinity)) return label
    job.onOverflow(index)
    return undefined
  }
}

export function translateAttributes(
  part: Part,
  element: XmlElement,
  names: readonly string[],
  options?: LabelOptions,
): void {
  for (const name of names) {
    const text = element.attributes[name]
    if (text) part.patchAttribute(element, name, readLabel(part, text, options))
  }
}

/** Replaces an element's text: by default, with its own translation. */
export function translateContent(
  part: Part,
  element: XmlElement,
  label = readLabel(part, textOf(element)),
): void {
  part.patch(contentOf(element), mapRewrite(label, escapeText))
}

export function mapRewrite(rewrite: Rewrite, change: (text: string) => string): Rewrite {
  return (job) => {
    const text = rewrite(job)
    return text === undefined ? undefined : change(text)
  }
}
