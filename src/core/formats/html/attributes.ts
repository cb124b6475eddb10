import type { Edit } from '../../text/splice.ts'
import { type Field, field } from '../inline/draft.ts'
import { escapeAttribute } from '../xml.ts'
import { isReadable, optsOut } from './elements.ts'
import type { Tag } from './tags.ts'

/** What tags have to be translated or changed. */
export interface TagEdits {
  readonly fields: Field[]
  /** Turn each `lang="en"` to Vietnamese. */
  readonly languages: Edit[]
  /** Remove each id, for markup that is written a second time. */
  readonly ids: Edit[]
}

export function noteAttributes(tag: Tag, edits: TagEdits): void {
  if (optsOut(tag)) return
  for (const [name, { value, start, end }] of tag.attributes) {
    if (isReadable(tag, name)) {
      const encode = (text: string): string => `${name}="${escapeAttribute(text)}"`
      edits.fields.push(...field({ start, end }, value, encode))
    } else if (/^(xml:)?lang$/.test(name) && (tag.name === 'html' || /^en\b/i.test(value))) {
      edits.languages.push({ start, end, text: `${name}="vi"` })
    }
  }
}

export function noteIds(tag: Tag, edits: TagEdits): void {
  for (const name of tag.name === 'a' ? ['id', 'name'] : ['id']) {
    const attribute = tag.attributes.get(name)
    if (attribute) edits.ids.push({ start: attribute.start, end: attribute.end, text: '' })
  }
}
