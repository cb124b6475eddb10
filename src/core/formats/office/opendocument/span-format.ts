import { child, writtenName } from '../../xml-tree.ts'
import { escapeText, type XmlElement } from '../../xml.ts'
import { symbolFont, vietnameseFont } from '../fonts.ts'
import type { Job } from '../job.ts'
import { around, sourceOf } from '../part.ts'
import { codeStyle } from '../piece.ts'
import { attributeList, remember } from '../properties.ts'
import type { Context, Place, SpanFormat } from './context.ts'
import { property } from './styles.ts'

/** Left by editing sessions and by other scripts. */
const unseen = /rsid$|:(language|country)|-(asian|complex)$|kerning$/

export function spanFormat(context: Context, place: Place): SpanFormat {
  const inherited = place.cascade.map(({ attributes }) => [
    attributes['style:family'],
    attributes['style:name'],
  ])
  const tags = sourceOf(context.part, ...place.spans.map((span) => around(span)[0]))
  const key = [inherited, tags, place.bare].join()
  return remember(context.formats, key, () => createFormat(context, place))
}

function createFormat({ part, styles, derived }: Context, place: Place): SpanFormat {
  const { paragraph, spans } = place
  const lineages = spans.map((span) => styles.lineage('text', span.attributes['text:style-name']))
  const own = lineages.toReversed().flat()
  const cascade = [...own, ...place.cascade]
  const font = styles.font(cascade)
  const seen = own
    .toReversed()
    .flatMap((style) => Object.entries(child(style, 'style:text-properties')?.attributes ?? {}))
  const nameOf = (style: XmlElement): string =>
    style.attributes['style:name']?.replaceAll('_20_', ' ') ?? ''
  const isCode = cascade.some((style) => codeStyle.test(nameOf(style)))

  const tagsOf = (elements: readonly XmlElement[]): [string, string] => [
    sourceOf(part, ...elements.map((span) => around(span)[0])),
    sourceOf(part, ...elements.toReversed().map((span) => around(span)[1])),
  ]
  const tag = (name: string): string => writtenName(paragraph, `text:${name}`)

  function vietnameseTags(job: Job): [string, string] {
    if (place.bare && spans.length === 0) return ['', '']
    const chosen = vietnameseFont(font)
    const name = derived(job).name(lineages.at(-1)?.[0], {
      'fo:language': 'vi',
      'fo:country': 'VN',
      ...(chosen !== font && { 'style:font-name': undefined, 'fo:font-family': `'${chosen}'` }),
    })
    const [open, close] = tagsOf(spans.slice(0, -1))
    return [
      `${open}<${tag('span')}${attributeList({ [tag('style-name')]: name })}>`,
      `</${tag('span')}>${close}`,
    ]
  }

  return {
    key: [...new Map(seen.filter(([name]) => !unseen.test(name)))].sort().join(),
    raised: /^(su|-?[1-9])/.test(property(cascade, 'text', 'style:text-position')[0] ?? ''),
    kept:
      property(cascade, 'text', 'text:display')[0] === 'none'
        ? 'hidden'
        : isCode || symbolFont.test(font)
          ? 'verbatim'
          : undefined,
    cascade,
    tags: tagsOf(spans),
    vietnameseTags,
    write(text, job, before) {
      // A space counts only after some other character; the rest are elements.
      const spaces = /\S/.test(before) ? /(?<= ) /g : /(?<=^| ) /g
      const content = escapeText(text)
        .replace(spaces, '\0')
        .replace(
          /[\0\t\n]/g,
          (sign) => `<${tag({ '\t': 'tab', '\n': 'line-break' }[sign] ?? 's')}/>`,
        )
      return vietnameseTags(job).join(content)
    },
  }
}
