import { child, children, descendants, textOf } from '../../xml-tree.ts'
import type { XmlElement, XmlNode } from '../../xml.ts'
import { type Block, type Row, type Run, textShare } from '../text-fit.ts'
import { type Cascade, property, type Styles } from './styles.ts'

const pointsPer: Readonly<Record<string, number>> = {
  pt: 1,
  pc: 12,
  in: 72,
  cm: 72 / 2.54,
  mm: 72 / 25.4,
  px: 0.75,
}
const listIndent = 27

function points(length: string | undefined): number {
  return length ? parseFloat(length) * (pointsPer[length.slice(-2)] ?? 0) : 0
}

/** A size may be a percentage of the inherited one. */
export function fontSize(cascade: Cascade): number {
  return property(cascade, 'text', 'fo:font-size').reduceRight(
    (outer, size) => (size.endsWith('%') ? (outer * parseFloat(size)) / 100 : points(size)),
    18,
  )
}

/** A shape or a table on a slide, as rows of text boxes. */
export function measure(shape: XmlElement, styles: Styles): Row[] {
  const table = child(shape, 'table:table')
  if (table) return measureTable(table, styles)
  const { 'svg:width': width, 'svg:height': height } = shape.attributes
  if (!width) return []
  const setting = (name: string): string | undefined =>
    property(styles.ofShape(shape), 'graphic', name)[0]
  const padding = (side: string): number =>
    points(setting(`fo:padding-${side}`) ?? setting('fo:padding'))
  const outline = textShare(
    child(shape, 'draw:enhanced-geometry')?.attributes['draw:type'] ?? shape.name,
  )
  const box = {
    blocks: blocksOf(shape, styles),
    width: Math.max(1, points(width) * outline - padding('left') - padding('right')),
    wraps:
      shape.name === 'draw:frame'
        ? setting('draw:auto-grow-width') !== 'true'
        : setting('fo:wrap-option') !== 'no-wrap',
  }
  return [{ boxes: [box], height: points(height) * outline - padding('top') - padding('bottom') }]
}

function measureTable(table: XmlElement, styles: Styles): Row[] {
  const size = (element: XmlElement, kind: string, name: string): number => {
    const [style] = styles.lineage(`table-${kind}`, element.attributes['table:style-name'])
    return points(
      child(style, `style:table-${kind}-properties`)?.attributes[`style:${kind}-${name}`],
    )
  }
  const widths = descendants(table, 'table:table-column').map((column) =>
    size(column, 'column', 'width'),
  )
  return descendants(table, 'table:table-row').map((row) => ({
    height: size(row, 'row', 'height') - 7.2,
    boxes: children(row).map((cell, index) => {
      const spanned = widths.slice(
        index,
        index + Number(cell.attributes['table:number-columns-spanned'] ?? 1),
      )
      const width = spanned.reduce((a, b) => a + b, 0) || Infinity
      return { blocks: blocksOf(cell, styles), width: width - 14.4, wraps: true }
    }),
  }))
}

function blocksOf(holder: XmlElement, styles: Styles): Block[] {
  function runsOf(node: XmlNode, cascade: Cascade): Run[] {
    if (node.name === 'text:span') {
      const own = styles.lineage('text', node.attributes['text:style-name'])
      return node.children.flatMap((each) => runsOf(each, [...own, ...cascade]))
    }
    const text =
      { 'text:line-break': '\n', 'text:tab': '\t', 'text:s': ' ' }[node.name ?? ''] ?? textOf(node)
    const bold = property(cascade, 'text', 'fo:font-weight')[0] === 'bold'
    return [{ text, size: fontSize(cascade), font: styles.font(cascade), bold }]
  }

  return descendants(holder, 'text:p').map((paragraph) => {
    const cascade = styles.ofParagraph(paragraph)
    const setting = (name: string): string | undefined => property(cascade, 'paragraph', name)[0]
    const spacing = setting('fo:line-height')
    const runs = paragraph.children.flatMap((node) => runsOf(node, cascade))
    return {
      runs: runs.length > 0 ? runs : runsOf(paragraph, cascade),
      indent:
        points(setting('fo:margin-left')) +
        (paragraph.parent?.name === 'text:list-item' ? listIndent : 0),
      lineSpacing: spacing?.endsWith('%') ? parseFloat(spacing) / 100 : 1,
      spaceAround: points(setting('fo:margin-top')) + points(setting('fo:margin-bottom')),
    }
  })
}
