import type { Definition, Image, ImageReference, Link, LinkReference, PhrasingContent } from 'mdast'
import { type Range, slice } from '../../text/range.ts'
import type { Edit } from '../../text/splice.ts'
import { noteIds, type TagEdits } from '../html/attributes.ts'
import { addFlow, stop } from '../html/flow.ts'
import { pairTags, type Stop, type Token } from '../html/pair-tags.ts'
import { readTags, type Tag } from '../html/tags.ts'
import { field } from '../inline/draft.ts'
import { type Inline, leaf, span, verbatim } from '../inline/inline.ts'
import { checkDepth } from '../size.ts'
import { escapeMarkdown } from './escape.ts'
import { rangeOf } from './parse.ts'
import { lineEnd, readText } from './text.ts'

/** What is found in the markup while the text is read. */
export interface Findings extends TagEdits {
  /** Turn `[label]` into `[label][label]`, so that it still resolves once its text has changed. */
  readonly labels: Edit[]
  /** The targets of links, which tell what headings are linked to. */
  readonly targets: Set<string>
}

/** The contents of a paragraph, heading or cell, with the HTML tags among them paired. */
export function readPhrasing(
  source: string,
  nodes: readonly PhrasingContent[],
  found: Findings,
  depth = 0,
): (Inline | Stop)[] {
  checkDepth(depth)
  const read = (node: PhrasingContent): Token[] => {
    const range = rangeOf(node)
    switch (node.type) {
      case 'text':
        return readText(source, range)
      case 'inlineCode':
      case 'inlineMath':
        return [verbatim(range, node.value)]
      case 'break':
        return [leaf('break', { ...range, end: range.end + continuation(source, range.end) })]
      case 'html':
        return readHtml(source, range, found)
      case 'image':
      case 'imageReference':
        noteImage(source, node, found)
        return [leaf('anchor', range)]
      case 'footnoteReference':
        return [leaf('anchor', range)]
    }
    if (node.type === 'link' && source[range.start] !== '[') {
      return [verbatim(range, slice(source, range).replace(/^<|>$/g, ''))]
    }
    if (node.type === 'link') noteTarget(source, node, found)
    if (node.type === 'linkReference') noteLabel(source, node, found)
    const [first, last] = [node.children[0], node.children.at(-1)]
    if (!first || !last) return [leaf('anchor', range)]
    const children = readPhrasing(source, node.children, found, depth + 1)
    if (!children.every((child) => child.kind !== 'stop')) {
      return [stop, ...children, stop].map((child) => ({ ...range, ...child }))
    }
    const content = { start: rangeOf(first).start, end: rangeOf(last).end }
    return span(node.type.startsWith('link') ? 'link' : 'style', range, content, children)
  }

  const flow: (Inline | Stop)[] = []
  addFlow(pairTags(nodes.flatMap(read)), flow, found)
  return flow
}

export function readHtml(source: string, range: Range, found: Findings): (Tag | Inline)[] {
  const tokens = readTags(source, range)
  for (const token of tokens) {
    if (!('name' in token)) continue
    noteIds(token, found)
    found.targets.add(token.attributes.get('href')?.value ?? '')
  }
  return tokens
}

/** The length of the indentation and quote markers at the start of a line. */
function continuation(source: string, at: number): number {
  const pattern = new RegExp(lineEnd, 'y')
  pattern.lastIndex = at - 1
  return (pattern.exec(source)?.[0].length ?? 1) - 1
}

export function noteTarget(source: string, node: Link | Image | Definition, found: Findings): void {
  found.targets.add(node.url)
  if (!node.title) return
  const range = rangeOf(node)
  const written = slice(source, range)
  const quoted = (node.type === 'definition' ? written : written.slice(0, -1)).trimEnd()
  const opener = quoted.endsWith(')') ? /(?<!\\)\(/g : new RegExp(`(?<!\\\\)${quoted.at(-1)!}`, 'g')
  const start = [...quoted.slice(0, -1).matchAll(opener)].at(-1)!.index
  const encode = (text: string): string => `"${text.replace(/["\\|&]/g, '\\$&')}"`
  const title = { start: range.start + start, end: range.start + quoted.length }
  found.fields.push(...field(title, node.title, encode))
}

function noteLabel(source: string, node: LinkReference | ImageReference, found: Findings): void {
  if (node.referenceType === 'full') return
  const range = rangeOf(node)
  const end = range.end - (node.referenceType === 'collapsed' ? '[]'.length : 0)
  const label = source.slice(source.indexOf('[', range.start), end)
  found.labels.push({ start: end - 1, end: range.end, text: `]${label}` })
}

function noteImage(source: string, node: Image | ImageReference, found: Findings): void {
  if (node.type === 'image') noteTarget(source, node, found)
  else noteLabel(source, node, found)
  const range = rangeOf(node)
  const [, alt] = /^!\[((?:[^\\[\]]|\\.|\[[^[\]]*\])*)\]/.exec(slice(source, range)) ?? []
  if (!alt || !node.alt) return
  const start = range.start + '!['.length
  found.fields.push(...field({ start, end: start + alt.length }, node.alt, escapeMarkdown))
}
