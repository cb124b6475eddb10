import { child, children, descendants, textOf, writtenName } from '../../../xml-tree.ts'
import { escapeText, type XmlElement } from '../../../xml.ts'
import { symbolFont, vietnameseFont } from '../../fonts.ts'
import { readInline } from '../../inline.ts'
import { type Markup, nothing } from '../../job.ts'
import { type Part, sourceOf } from '../../part.ts'
import { link, type Piece, type RunFormat, verbatim } from '../../piece.ts'
import { attributeList, fingerprint, names, withChildren } from '../../properties.ts'
import { fontOf, paragraphCascade, runCascade, type ShapeContext, share } from './text-style.ts'

const runOrder = names(
  'a',
  `ln noFill solidFill gradFill blipFill pattFill grpFill effectLst effectDag highlight uLnTx uLn
   uFillTx uFill latin ea cs sym hlinkClick hlinkMouseOver rtl extLst`,
)
/** What the spelling checker leaves on a run. */
const proofing = /^(lang|altLang|dirty|err|noProof|smtClean|smtId)$/
const unseen = /^(kern|kumimoji|normalizeH|bmk|a:ea|a:cs|a:sym|a:extLst)$/

/** A paragraph of a slide, chart, diagram or shape. */
export function readParagraph(part: Part, paragraph: XmlElement, context: ShapeContext): void {
  const content = children(paragraph).filter(({ name }) => !/^a:(pPr|endParaRPr)$/.test(name))
  if (content.length === 0) return
  const cascade = paragraphCascade(paragraph, context)
  const font = (properties?: XmlElement): string =>
    fontOf(runCascade(properties, cascade), context.theme)
  const formatOf = (properties?: XmlElement): RunFormat =>
    runFormat(part, paragraph, properties, font(properties))

  function pieceOf(element: XmlElement): Piece {
    const markup: Markup = () => sourceOf(part, element)
    const properties = child(element, 'a:rPr')
    if (element.name === 'a:br') return { kind: 'gap', text: '\n', markup }
    if (element.name === 'a:r' && !symbolFont.test(font(properties))) {
      const text = textOf(child(element, 'a:t'))
      return { kind: 'text', text, format: formatOf(properties), markup }
    }
    // A field, an equation or a symbol.
    return verbatim(descendants(element, 'a:t', 'm:t').map(textOf).join(''), markup)
  }

  const pieces = byHyperlink(content).flatMap(({ isLink, runs }) =>
    isLink ? link(nothing, runs.map(pieceOf), nothing) : runs.map(pieceOf),
  )
  const inline = readInline(pieces, formatOf(), part.units)
  const range = { start: content[0]!.start, end: content.at(-1)!.end }
  part.patch(range, (job) => {
    if (!inline.changed(job)) return undefined
    if (!job.bilingual) return inline.markup(job, false)
    // A second paragraph would get a bullet, and put animations out of step.
    const lastRun = child(
      content.findLast(({ name }) => name === 'a:r'),
      'a:rPr',
    )
    return sourceOf(part, range) + formatOf(lastRun).write('\n', job, '') + inline.markup(job, true)
  })
}

/** A link is a property of its runs here, not an element around them. */
function byHyperlink(content: XmlElement[]): { isLink: boolean; runs: XmlElement[] }[] {
  const groups: { target: string; isLink: boolean; runs: XmlElement[] }[] = []
  for (const run of content) {
    const target = fingerprint(children(child(run, 'a:rPr'), 'a:hlinkClick'))
    if (groups.at(-1)?.target !== target) groups.push({ target, isLink: target !== '', runs: [] })
    groups.at(-1)!.runs.push(run)
  }
  return groups
}

function runFormat(
  part: Part,
  paragraph: XmlElement,
  properties: XmlElement | undefined,
  font: string,
): RunFormat {
  const attributes = Object.entries(properties?.attributes ?? {}).filter(
    ([name]) => !proofing.test(name),
  )
  const seen = attributes.filter(([name]) => !unseen.test(name))
  return {
    key:
      seen.sort().join() +
      fingerprint(children(properties).filter(({ name }) => !unseen.test(name))),
    raised: Boolean(share(properties?.attributes.baseline)),
    write(text) {
      const [r, rPr, t, br, latin] = names('a', 'r rPr t br latin').map((name) =>
        writtenName(paragraph, name),
      )
      const typeface = vietnameseFont(font)
      const newFont =
        typeface === font ? undefined : { 'a:latin': `<${latin!}${attributeList({ typeface })}/>` }
      const list = attributeList({ lang: 'vi-VN', ...Object.fromEntries(attributes) })
      const written = `<${rPr!}${list}>${withChildren(part, properties, runOrder, newFont ?? {})}</${rPr!}>`
      if (text === '\n') return `<${br!}>${written}</${br!}>`
      return `<${r!}>${written}<${t!}>${escapeText(text)}</${t!}></${r!}>`
    },
  }
}
