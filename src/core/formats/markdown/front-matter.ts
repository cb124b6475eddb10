import { isMap, isScalar, parseDocument } from 'yaml'
import { type Range, shift, slice } from '../../text/range.ts'
import type { Edit } from '../../text/splice.ts'
import { type Field, field } from '../inline/draft.ts'

/** Values under other keys, such as `layout`, `slug` and `tags`, are read by programs. */
const readableKey =
  /^(title|subtitle|link_?title|sidebar_label|description|summary|excerpt|abstract|caption)$/i

interface Entry extends Range {
  readonly key: string
  readonly value: string
}

/** `range` includes the fences. A JSON string is a string in both YAML and TOML. */
export function readFrontMatter(
  source: string,
  range: Range,
): { fields: Field[]; languages: Edit[] } {
  const block = slice(source, range).replace(/\r(?!\n)/g, '\n')
  const entries = (block.startsWith('+') ? tomlEntries(block) : yamlEntries(block)).map(
    (entry) => ({
      ...entry,
      ...shift(entry, range.start),
    }),
  )
  return {
    fields: entries
      .filter(({ key }) => readableKey.test(key))
      .flatMap((entry) => field(entry, entry.value, (text) => JSON.stringify(text))),
    languages: entries
      .filter(({ key, value }) => /^lang(uage)?$/.test(key) && /^en\b/.test(value))
      .map(({ start, end }) => ({ start, end, text: '"vi"' })),
  }
}

function yamlEntries(block: string): Entry[] {
  const { contents, errors } = parseDocument(block.slice(0, block.lastIndexOf('---')))
  if (errors.length > 0 || !isMap(contents)) return []
  return contents.items.flatMap(({ key, value }) => {
    if (!isScalar(key) || !isScalar(value) || typeof value.value !== 'string') return []
    const [start, end] = value.range
    // A block of lines takes in its last line end.
    const length = block.slice(start, end).trimEnd().length
    return { key: String(key.value), value: value.value, start, end: start + length }
  })
}

/** Only strings on one line, and without escapes. */
function tomlEntries(block: string): Entry[] {
  const entries = block.matchAll(/^(\w+)[ \t]*=[ \t]*("[^"\\\n]+"|'[^'\n]+')/gm)
  return Array.from(entries, ({ 0: line, 1: key = '', 2: quoted = '', index }) => {
    const end = index + line.length
    return { key, value: quoted.slice(1, -1), start: end - quoted.length, end }
  })
}
