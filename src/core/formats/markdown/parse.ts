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
  // The parser takes quadratic time over deep quotes and lists, so they are counted first.
  for (const [markers] of source.matchAll(/^[ \t>*+\-\d.)]{1000,}/gm)) {
    const opened = markers.match(/>|[*+\-.)][ \t]/g)?.length ?? 0
    const indentation = /^[ \t]*/.exec(markers)![0].length
    if (opened > 0) checkDepth(opened + Math.floor(indentation / 2))
  }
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

export function rangeOf({ position }: Nodes): Range {
  return { start: position!.start.offset!, end: position!.end.offset! }
}
