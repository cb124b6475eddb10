import type { Edit } from '../../text/splice.ts'
import type { Edited } from '../inline/draft.ts'
import type { TextBlock } from './blocks.ts'
import { rangeOf } from './parse.ts'

/** Adds a block's translation after it: as a second paragraph or heading, or else on a new line. */
export function secondBlock(
  source: string,
  { node, isTight, proses }: TextBlock,
  translated: readonly Edit[],
  { copy }: Edited,
  newline: string,
): Edit {
  const block = rangeOf(node)
  const [first, last] = [proses[0]!.whole, proses.at(-1)!.whole]
  let text = ''
  let copied = first.start
  for (const edit of translated) {
    text += copy({ start: copied, end: edit.start }) + edit.text
    copied = edit.end
  }
  text += copy({ start: copied, end: last.end })

  if (node.type === 'tableCell') {
    const { end } = rangeOf(node.children.at(-1)!)
    return { start: end, end, text: `<br>${text}` }
  }
  let lineStart = block.start
  while (lineStart > 0 && !/[\r\n]/.test(source[lineStart - 1]!)) lineStart--
  const markers = source.slice(lineStart, block.start).replace(/\[[ xX]\] $/, '')
  const nextLine = newline + markers.replace(/[^\t>]/g, ' ')
  const nextBlock = nextLine.trimEnd() === '' ? newline + nextLine : nextLine.trimEnd() + nextLine

  const place = { start: block.end, end: block.end }
  if (node.type === 'paragraph')
    return { ...place, text: (isTight ? `  ${nextLine}` : nextBlock) + text }
  const heading = `${'#'.repeat(node.depth)} ${text.replace(/\\?[ \t]*[\r\n]+[ \t>]*/g, ' ')}`
  return { ...place, text: (isTight ? nextLine : nextBlock) + heading }
}
