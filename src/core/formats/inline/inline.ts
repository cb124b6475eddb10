import type { Range } from '../../text/range.ts'

/** Running text as HTML, Markdown and subtitles all have it. Ranges are offsets into the file. */
export type Inline = Leaf | Span

export interface Leaf extends Range {
  /** A `space` is white space that collapses; a `break` is a line end that the reader sees. */
  readonly kind: 'text' | 'space' | 'break' | 'verbatim' | 'anchor'
  readonly text: string
}

/** Two tags, and what lies between them. */
export interface Span extends Range {
  readonly kind: 'style' | 'link'
  readonly content: Range
  readonly children: readonly Inline[]
}

export function leaf(kind: Leaf['kind'], { start, end }: Range, text = ''): Leaf {
  return { kind, start, end, text }
}

/** Code or the like, as one word of the sentence. Without text, it is an anchor. */
export function verbatim(range: Range, text: string): Leaf {
  const word = text.replace(/\s+/g, ' ').trim()
  return leaf(word ? 'verbatim' : 'anchor', range, word)
}

/** A pair of tags around no text, such as a linked picture, is one leaf instead. */
export function span(
  kind: Span['kind'],
  range: Range,
  content: Range,
  children: Inline[],
): Inline[] {
  const { start, end } = range
  if (children.some(hasText)) return [{ kind, start, end, content, children }]
  const holds = (inner: Leaf['kind']): boolean => children.some((child) => child.kind === inner)
  if (holds('break') && !holds('anchor') && kind === 'style') return [leaf('break', range)]
  const gap = holds('space') || holds('break') ? [leaf('space', { start: end, end })] : []
  return [leaf('anchor', range), ...gap]
}

export function hasText(inline: Inline): boolean {
  return isSpan(inline) || inline.text !== ''
}

export function isBlank({ kind }: Inline): boolean {
  return kind === 'space' || kind === 'break'
}

export function isSpan(inline: Inline): inline is Span {
  return 'children' in inline
}

export function plainText(inlines: readonly Inline[]): string {
  return inlines
    .map((inline) => {
      if (isSpan(inline)) return plainText(inline.children)
      return isBlank(inline) ? ' ' : inline.text
    })
    .join('')
}

/** Cuts a range at the matches of a global pattern, into text and whatever each match is. */
export function scan(
  source: string,
  range: Range,
  pattern: RegExp,
  decode: (raw: string) => string,
  read: (match: RegExpExecArray, range: Range) => Leaf[],
): Leaf[] {
  const found: Leaf[] = []
  let start = range.start
  const addText = (end: number): void => {
    if (end > start) found.push(leaf('text', { start, end }, decode(source.slice(start, end))))
  }
  for (const match of source.slice(range.start, range.end).matchAll(pattern)) {
    const at = range.start + match.index
    addText(at)
    start = at + match[0].length
    found.push(...read(match, { start: at, end: start }))
  }
  addText(range.end)
  return found
}
