import GithubSlugger from 'github-slugger'
import { toString } from 'mdast-util-to-string'
import { unescape } from 'node:querystring'
import { splice } from '../../text/splice.ts'
import { decodeText } from '../decode-text.ts'
import type { Format } from '../format.ts'
import { proseEdits } from '../html/page.ts'
import { type Draft, draft, edited, fieldEdits, toDocument } from '../inline/draft.ts'
import { toPieces } from '../inline/write-prose.ts'
import { secondBlock } from './bilingual.ts'
import { readBlocks, type TextBlock } from './blocks.ts'
import { joinMarkdown } from './escape.ts'
import { parseMarkdown, rangeOf } from './parse.ts'

export const markdown: Format = {
  read: (bytes) =>
    Promise.resolve(toDocument(readMarkdown(decodeText(bytes)), (text) => Buffer.from(text))),
}

function readMarkdown(source: string): Draft {
  const { blocks, html, found } = readBlocks(source, parseMarkdown(source))
  const slugs = linkedHeadings(blocks, found.targets)
  const newline = /\r\n?|\n/.exec(source)?.[0] ?? '\n'
  const proses = blocks.flatMap((block) => block.proses)

  return draft([...proses, ...html, ...found.fields], (changed, bilingual) => {
    if (changed.size === 0) return source
    const fields = fieldEdits(found.fields, changed, bilingual)

    const inMarkup = [...fields, ...found.labels, ...(bilingual ? [] : found.languages)]
    const original = edited(source, inMarkup)
    const markup = bilingual ? edited(source, [...inMarkup, ...found.ids]) : original

    const edits = blocks.flatMap((block) => {
      const translated = block.proses.flatMap((prose) => {
        const translation = changed.get(prose)
        if (!translation) return []
        const pieces = toPieces(prose, translation, {
          copy: markup.copy,
          lineBreak: '<br>',
          bilingual,
        })
        return { start: prose.start, end: prose.end, text: joinMarkdown(pieces) }
      })
      if (translated.length === 0) return []
      if (bilingual) return secondBlock(source, block, translated, markup, newline)
      const slug = slugs.get(block)
      const { start } = rangeOf(block.node.children[0]!)
      return slug
        ? [{ start, end: start, text: `<a id="${slug}"></a>` }, ...translated]
        : translated
    })
    return splice(
      source,
      original.under([...edits, ...proseEdits(html, changed, markup, bilingual)]),
    )
  })
}

/** A translated heading gets a new id, so those that the file links to must also keep the old. */
function linkedHeadings(
  blocks: readonly TextBlock[],
  targets: ReadonlySet<string>,
): Map<TextBlock, string> {
  const fragments = new Set(
    [...targets].map((url) => unescape(url.split('#')[1] ?? '').toLowerCase()),
  )
  const slugger = new GithubSlugger()
  const slugs = blocks
    .filter(({ node }) => node.type === 'heading')
    .map((block) => {
      const text = toString(block.node, { includeHtml: false, includeImageAlt: false })
      return [block, slugger.slug(text)] as const
    })
  return new Map(slugs.filter(([, slug]) => fragments.has(slug)))
}
