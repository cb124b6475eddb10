import type { Heading, Nodes, Paragraph, Root, TableCell } from 'mdast'
import { type Range, slice } from '../../text/range.ts'
import { isKept } from '../html/elements.ts'
import { type HtmlProse, readProse, toProses } from '../html/page.ts'
import { pairTags } from '../html/pair-tags.ts'
import { checkDepth } from '../size.ts'
import type { Prose } from '../inline/prose.ts'
import { readFrontMatter } from './front-matter.ts'
import { rangeOf } from './parse.ts'
import { type Findings, noteTarget, readHtml, readPhrasing } from './phrasing.ts'

export interface TextBlock {
  readonly node: Paragraph | Heading | TableCell
  /** In a list item or a note, where a blank line would change the layout. */
  readonly isTight: boolean
  readonly proses: readonly Prose[]
}

export interface Blocks {
  readonly blocks: TextBlock[]
  readonly html: HtmlProse[]
  readonly found: Findings
}

export function readBlocks(source: string, root: Root): Blocks {
  const found: Findings = { fields: [], languages: [], ids: [], labels: [], targets: new Set() }
  const result: Blocks = { blocks: [], html: [], found }
  /** The name of an HTML element, such as `<div translate="no">`, that is open around Markdown. */
  let kept: string | undefined
  let unquoted: string | undefined

  const addHtml = (range: Range, value: string): void => {
    // Inside a quote, the markers at the start of each line are no part of the HTML.
    const isQuoted = value !== slice(source, range) && /\n[ \t]*>/.test(slice(source, range))
    if (isQuoted) unquoted ??= source.replace(/^[ \t>]+/gm, (markers) => ' '.repeat(markers.length))
    const nodes = pairTags(readHtml(isQuoted ? unquoted! : source, range, found))
    for (const prose of readProse(nodes, found)) result.html.push(prose)
    const last = nodes.at(-1)
    if (last?.kind === 'element' && last.end === last.content.end && isKept(last.tag)) {
      kept = last.tag.name
    }
  }

  const visit = (node: Nodes, parent: Nodes, depth: number): void => {
    checkDepth(depth)
    const range = rangeOf(node)
    if (kept) {
      if (slice(source, range).toLowerCase().includes(`</${kept}`)) kept = undefined
    } else if (node.type === 'paragraph' || node.type === 'heading' || node.type === 'tableCell') {
      const proses = toProses(readPhrasing(source, node.children, found))
      const isTight = parent.type === 'listItem' || parent.type === 'footnoteDefinition'
      result.blocks.push({ node, isTight, proses })
    } else if (node.type === 'html') addHtml(range, node.value)
    else if (node.type === 'definition') noteTarget(source, node, found)
    else if (['yaml', 'toml'].includes(node.type)) {
      const { fields, languages } = readFrontMatter(source, range)
      found.fields.push(...fields)
      found.languages.push(...languages)
    } else if ('children' in node) for (const child of node.children) visit(child, node, depth + 1)
  }
  for (const node of root.children) visit(node, root, 1)
  return result
}
