import type { Nodes, Root } from 'mdast'
import { fromMarkdown } from 'mdast-util-from-markdown'
import { frontmatterFromMarkdown } from 'mdast-util-frontmatter'
import { gfmFromMarkdown } from 'mdast-util-gfm'
import { mathFromMarkdown } from 'mdast-util-math'
import { frontmatter } from 'micromark-extension-frontmatter'
import { gfm } from 'micromark-extension-gfm'
import { math } from 'micromark-extension-math'
import { limits } from '../../limits.ts'
import type { Range } from '../../text/range.ts'
import { checkDepth, checkMatches } from '../size.ts'

/** CommonMark, with GitHub's extensions, front matter and `$$` maths. */
export function parseMarkdown(source: string): Root {
  checkMatches(source, /\r\n?|[\n*_`[<|]/g, limits.markdownSigns, 'lines and signs of markup')
  checkNesting(source)
  return fromMarkdown(source, {
    // Two prices in one paragraph are not a formula.
    extensions: [gfm(), frontmatter(['yaml', 'toml']), math({ singleDollarTextMath: false })],
    mdastExtensions: [
      // Its one transform makes nodes that have no position.
      gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] })),
      frontmatterFromMarkdown(['yaml', 'toml']),
      mathFromMarkdown(),
    ],
  })
}

/** The parser takes quadratic time over deep quotes, lists and brackets, so they are counted first. */
function checkNesting(source: string): void {
  for (const [markers] of source.matchAll(/^[ \t>*+\-\d.)]{1000,}/gm)) {
    const opened = markers.match(/>|[*+\-.)][ \t]/g)?.length ?? 0
    const indentation = /^[ \t]*/.exec(markers)![0].length
    if (opened > 0) checkDepth(opened + Math.floor(indentation / 2))
  }
  // For each open bracket, how deep the pairs inside it go. One that is never closed adds nothing.
  const depths: number[] = []
  for (const [bracket] of source.matchAll(/[[\]]/g)) {
    if (bracket === '[') depths.push(0)
    else if (depths.length > 0) {
      const depth = depths.pop()! + 1
      checkDepth(depth)
      if (depths.length > 0) depths.push(Math.max(depths.pop()!, depth))
    }
  }
}

export function rangeOf({ position }: Nodes): Range {
  return { start: position!.start.offset!, end: position!.end.offset! }
}
