import { decodeHTML } from 'entities'
import { type Range, slice } from '../../text/range.ts'
import { type Inline, type Leaf, leaf, scan, span } from '../inline/inline.ts'
import { checkDepth } from '../size.ts'
import type { Dialect } from './cues.ts'

/** Dashes, speakers' names, notes of music and the dots that carry a sentence over. */
const lead = /(?<=^|[\n\r>}]|\\N)(?:[-–—♪♫#]+ ?|>>+ ?|(?:&gt;){2,} ?|\.{3} ?|… ?)+/
const speaker =
  /(?<=^|[\n\r>}]|\\N|[-–—>;] ?)(?!WARNING|CAUTION|DANGER|NOTE|CHAPTER|PART|EPISODE)[A-Z][A-Z\d .'#-]{1,24}: ?(?!\d)/
/** A drawing's commands look like text. */
const drawing = /\{[^{}]*\\p[1-9][^{}]*\}[^{]*/
const breaks = /[ \t]*(?:\r\n?|\n)\s*| *\\N */

const tags: Record<Dialect, RegExp[]> = {
  srt: [
    /<\/?(?:[bius]|font|[cv])(?:[ .][^<>]*)?>/,
    /<\/?(?:[BIUS]|FONT)(?: [^<>]*)?>/,
    /\{(?:\\|[yY]:|\/?[biu]\})[^{}]*\}?/,
  ],
  vtt: [/<rt>[^<]*(?:<\/rt>)?|<[^<>\r\n]*>/],
  // Files converted from SubRip keep its simple tags.
  ass: [drawing, /\{[^{}]*\}/, /<\/?[bius]>/, /(?:\\h){2,}/],
}

const patterns = Object.fromEntries(
  Object.entries(tags).map(([dialect, own]) => {
    const signs = [...own, lead, speaker, /[♪♫]+/].map(({ source }) => source).join('|')
    const space = dialect === 'ass' ? '(?:[ \\t]|\\\\n)+' : '[ \\t]+'
    return [dialect, new RegExp(`(${breaks.source})|(${signs})|${space}`, 'g')]
  }),
)

/** A cue's text as leaves. Every tag is an anchor, and every line end a break. */
export function readCueText(source: string, range: Range, dialect: Dialect): Leaf[] {
  const decode = (raw: string): string =>
    dialect === 'vtt' ? decodeHTML(raw) : raw.replaceAll('\\h', '\xa0')
  return scan(source, range, patterns[dialect]!, decode, ([raw, lineEnd, sign], at) => {
    if (!sign) return [leaf(lineEnd ? 'break' : 'space', at)]
    const gap = /(\\h|[ :])$/.test(raw) ? [leaf('space', { start: at.end, end: at.end })] : []
    return [leaf('anchor', at), ...gap]
  })
}

export function escapeCueText(text: string, dialect: Dialect): string {
  if (dialect === 'vtt')
    return text.replace(/&/g, '&amp;').replace(/</g, '&lt;').replace(/>/g, '&gt;')
  // The other two have no escapes.
  if (dialect === 'srt') return text.replace(/(?<=\d ?)--?>/g, '→')
  return text.replaceAll('\xa0', '\\h').replaceAll('{', '(').replaceAll('}', ')')
}

/** Pairs the tags that turn one thing on and off. They are links, so that none is lost. */
export function pairCueTags(source: string, leaves: readonly Leaf[]): Inline[] {
  const inlines: Inline[] = []
  const open: { name: string; index: number }[] = []
  for (const item of leaves) {
    const tag = item.kind === 'anchor' ? readToggle(slice(source, item)) : undefined
    if (tag?.isOn) checkDepth(open.push({ name: tag.name, index: inlines.length }))
    // A reset ends every style, so it is half of a pair only when one is on.
    const closes = tag?.name === 'r' ? open.length === 1 : tag?.name === open.at(-1)?.name
    if (!tag || tag.isOn || !closes) {
      inlines.push(item)
      continue
    }
    const [first, ...children] = inlines.splice(open.pop()!.index)
    const content = { start: first!.end, end: item.start }
    inlines.push(...span('link', { start: first!.start, end: item.end }, content, children))
  }
  return inlines
}

function readToggle(tag: string): { name: string; isOn: boolean } | undefined {
  const [, slash, element] = /^<(\/?)([a-z]+)[^>]*>$/i.exec(tag) ?? []
  if (element) return { name: element.toLowerCase(), isOn: !slash }
  if (tag === '{\\r}') return { name: 'r', isOn: false }
  const [, override, value] = /^\{\\([bius]|1?c)(\d*|&H\w+&?)\}$/.exec(tag) ?? []
  return override ? { name: override, isOn: value !== '' && value !== '0' } : undefined
}
