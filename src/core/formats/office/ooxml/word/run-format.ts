import { child, children, writtenName } from '../../../xml-tree.ts'
import { escapeText, type XmlElement } from '../../../xml.ts'
import { symbolFont, vietnameseFont } from '../../fonts.ts'
import { type Job, perJob } from '../../job.ts'
import { around, type Part, sourceOf } from '../../part.ts'
import { codeStyle, type RunFormat } from '../../piece.ts'
import { attributeList, fingerprint, names, withChildren } from '../../properties.ts'
import { isOn, type Styles, valueOf } from './styles.ts'

export interface WordFormat extends RunFormat {
  /** Text that is not to be translated: it is `hidden`, or program code or symbols. */
  readonly kept: 'hidden' | 'verbatim' | undefined
  /** A run around some content, with the properties as they were. */
  wrap(content: string, job: Job): string
}

/** Where a run stands. A tracked insertion is treated as part of its format. */
export interface RunPlace {
  readonly paragraph: XmlElement
  /** The id of the paragraph's style. */
  readonly style: string | undefined
  readonly insertion?: XmlElement
}

const runOrder = names(
  'w',
  `rStyle rFonts b bCs i iCs caps smallCaps strike dstrike outline shadow emboss imprint noProof
   snapToGrid vanish webHidden color spacing w kern position sz szCs highlight u effect bdr shd
   fitText vertAlign rtl cs em lang eastAsianLayout specVanish oMath`,
)
/** Left by proofing, by other scripts, or letter by letter by PDF converters. */
const unseen = new Set(
  names('w', 'lang noProof webHidden rtl cs bCs iCs szCs rFonts spacing w kern snapToGrid'),
)

export function runFormat(
  part: Part,
  styles: Styles,
  properties: XmlElement | undefined,
  { paragraph, insertion }: RunPlace,
): WordFormat {
  const lineage = [
    ...styles.lineage(child(properties, 'w:rStyle')),
    ...styles.ofParagraph(paragraph),
  ]
  const cascade = [properties, ...lineage.map((style) => child(style, 'w:rPr')), styles.runDefaults]
  const all = (name: string): XmlElement[] => cascade.flatMap((each) => child(each, name) ?? [])
  const font = fontIn('ascii', all('w:rFonts'), styles)
  const isCode = lineage.some((style) => codeStyle.test(valueOf(style, 'w:name') ?? ''))

  const w = (name: string): string => writtenName(paragraph, `w:${name}`)
  const [open = '', close = ''] = insertion
    ? around(insertion).map((tag) => sourceOf(part, tag))
    : []
  const run = (written: string, content: string, job: Job): string =>
    `${renumber(`${open}<${w('r')}>${written}`, job)}${content}</${w('r')}>${close}`

  const changes: Record<string, string> = { 'w:lang': `<${w('lang')} ${w('val')}="vi-VN"/>` }
  // Word sets accented letters in the hAnsi font, which English text never shows, or given a
  // hint, in the East Asian one.
  const chosen = vietnameseFont(font, styles.fonts.get(font))
  const isHinted = all('w:rFonts').some(({ attributes }) => attributes['w:hint'] === 'eastAsia')
  if (chosen !== font || fontIn('hAnsi', all('w:rFonts'), styles) !== font || isHinted) {
    const slots = { [w('hint')]: 'default', [w('ascii')]: chosen, [w('hAnsi')]: chosen }
    changes['w:rFonts'] = `<${w('rFonts')}${attributeList(slots)}/>`
  }
  const vietnamese = `<${w('rPr')}>${withChildren(part, properties, runOrder, changes)}</${w('rPr')}>`

  const seen = children(properties).filter(({ name }) => !unseen.has(name))
  const ownFont =
    font ===
    fontIn(
      'ascii',
      cascade.slice(1).flatMap((each) => child(each, 'w:rFonts') ?? []),
      styles,
    )
      ? ''
      : font
  const author = insertion && `${insertion.name} by ${insertion.attributes['w:author'] ?? ''}`
  return {
    key: fingerprint(seen) + ownFont + (author ?? ''),
    raised: /^su/.test(valueOf(all('w:vertAlign')[0]) ?? ''),
    kept: isOn(all('w:vanish')[0])
      ? 'hidden'
      : isCode || symbolFont.test(font)
        ? 'verbatim'
        : undefined,
    wrap: (content, job) => run(sourceOf(part, properties), content, job),
    write(text, job) {
      if (text === '\t' || text === '\n')
        return run(vietnamese, `<${w(text === '\t' ? 'tab' : 'br')}/>`, job)
      return run(vietnamese, `<${w('t')} xml:space="preserve">${escapeText(text)}</${w('t')}>`, job)
    },
  }
}

function fontIn(slot: 'ascii' | 'hAnsi', cascade: XmlElement[], { theme }: Styles): string {
  for (const { attributes } of cascade) {
    const themed = attributes[`w:${slot}Theme`]
    const font = themed
      ? theme[themed.startsWith('major') ? 'major' : 'minor']
      : attributes[`w:${slot}`]
    if (font) return font
  }
  return 'Times New Roman'
}

const revisionIds = perJob(() => ({ last: 1_900_000_000 }))

/** One tracked change may come back as several, and each needs an id of its own. */
export function renumber(markup: string, job: Job): string {
  if (!markup.includes(':id=')) return markup
  return markup.replace(/(?<=:id=["'])\d+(?=["'])/g, () => String(++revisionIds(job).last))
}
