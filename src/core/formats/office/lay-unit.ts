import { type MarkNode, markTree } from '../mark-tree.ts'
import type { TextUnit } from '../text-unit.ts'
import type { Lifted, Meaning, Scope } from './lift-unit.ts'
import { gapSign, link, type Piece, type RunFormat } from './piece.ts'

type Style = Extract<Meaning, { kind: 'style' }>

/** The reverse of `liftUnit`: a translation as pieces, with the source's markup on its marks. */
export function layUnit(translation: TextUnit, lifted: Lifted): Piece[] {
  const gaps = lifted.gaps.toReversed()
  let last = ''

  /** Tabs and breaks keep their order, so each takes the markup of the source's next one. */
  function run(text: string, format: RunFormat): Piece {
    const before = last
    last = text.slice(-1)
    if (gaps.length > 0 && gapSign(gaps.at(-1)!) === text) return gaps.pop()!
    return { kind: 'text', text, format, markup: (job) => format.write(text, job, before) }
  }

  function lay(nodes: readonly MarkNode[], scope: Scope, styles: readonly Style[]): Piece[] {
    return nodes.flatMap((node): Piece | Piece[] => {
      if (typeof node === 'string') {
        const format = styles.findLast((style) => style.scope === scope)?.format ?? scope.base
        return (node.match(/[\t\n]|[^\t\n]+/g) ?? []).map((text) => run(text, format))
      }
      const meaning = lifted.meanings[node.mark.id]!
      if (meaning.kind === 'style') return lay(node.children, scope, [...styles, meaning])
      if (meaning.kind === 'link') {
        const inner = lay(node.children, meaning, styles)
        // On a slide, only a run of text can carry a link. One that fell on a field keeps its English.
        const hasText = inner.some(({ kind }) => kind === 'text' || kind === 'link')
        if (!hasText && meaning.words) inner.push(run(` ${meaning.words}`, meaning.base))
        return link(meaning.open, inner, meaning.close)
      }
      if (meaning.kind === 'verbatim') last = meaning.text.slice(-1)
      return [meaning, ...strays(node.children)]
    })
  }

  /** Verbatim text is written from the source, so marks that fell inside it go after it. */
  function strays(nodes: readonly MarkNode[]): Piece[] {
    return nodes.flatMap((node) => {
      if (typeof node === 'string') return []
      const meaning = lifted.meanings[node.mark.id]!
      const inner = strays(node.children)
      if (meaning.kind === 'style') return inner
      return meaning.kind === 'link'
        ? link(meaning.open, inner, meaning.close)
        : [meaning, ...inner]
    })
  }

  const pieces = lay(markTree(translation), lifted, [])
  // A page break must not be lost with a line break that the translation dropped.
  return [...pieces, ...gaps.reverse()]
}
