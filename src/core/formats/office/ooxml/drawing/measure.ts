import { ancestor, child, children, textOf } from '../../../xml-tree.ts'
import type { XmlElement } from '../../../xml.ts'
import { type Block, type Box, type Row, type Run, textShare } from '../../text-fit.ts'
import {
  bodyCascade,
  type Cascade,
  fontOf,
  inherited,
  inside,
  paragraphCascade,
  runCascade,
  type ShapeContext,
  share,
} from './text-style.ts'

const emusPerPoint = 12_700
const points = (emus: string | undefined, otherwise = 0): number =>
  emus === undefined ? otherwise : Number(emus) / emusPerPoint

/** A shape or a table, as rows of text boxes. */
export function measure(frame: XmlElement, context: ShapeContext): Row[] {
  return frame.name === 'a:tbl' ? measureTable(frame, context) : measureShape(frame, context)
}

function measureShape(shape: XmlElement, context: ShapeContext): Row[] {
  const body = child(shape, 'p:txBody') ?? child(shape, 'dsp:txBody')
  const shapes = [shape, ...(context.templates?.(shape) ?? [])]
  const extents = [
    child(shape, 'dsp:txXfrm', 'a:ext'),
    child(shape, 'dsp:spPr', 'a:xfrm', 'a:ext'),
    ...inside(shapes, 'p:spPr', 'a:xfrm', 'a:ext'),
  ]
  if (!body || !inherited(extents, 'cx')) return []
  const settings = inside(bodyCascade(body, context), 'a:bodyPr')
  const inset = (side: string, usual: number): number =>
    points(inherited(settings, `${side}Ins`), usual)
  const outline = textShare(inherited(inside(shapes, 'p:spPr', 'a:prstGeom'), 'prst'))
  const extent = (axis: 'cx' | 'cy'): number =>
    points(inherited(extents, axis)) * groupScale(shape, axis) * outline
  const across = extent('cx') - inset('l', 7.2) - inset('r', 7.2)
  const down = extent('cy') - inset('t', 3.6) - inset('b', 3.6)
  const [width, height] =
    (inherited(settings, 'vert') ?? 'horz') === 'horz' ? [across, down] : [down, across]
  const columns = Number(inherited(settings, 'numCol') ?? 1)
  const autofit = share(child(settings[0], 'a:normAutofit')?.attributes.fontScale) ?? 1
  const blocks = blocksOf(body, context, autofit)
  const box = {
    blocks,
    width: Math.max(1, width / columns),
    wraps: inherited(settings, 'wrap') !== 'none',
  }
  return [{ boxes: [box], height: height * columns }]
}

/** Shapes in a group are laid out in units of the group's own. */
function groupScale(shape: XmlElement, axis: 'cx' | 'cy'): number {
  const group = ancestor(shape, 'p:grpSp')
  if (!group) return 1
  const size = (name: string): number =>
    Number(child(group, 'p:grpSpPr', 'a:xfrm', name)?.attributes[axis])
  return (size('a:chExt') ? size('a:ext') / size('a:chExt') : 1) * groupScale(group, axis)
}

function measureTable(table: XmlElement, context: ShapeContext): Row[] {
  const widths = children(child(table, 'a:tblGrid')).map(({ attributes }) => points(attributes.w))
  return children(table, 'a:tr').map((row) => ({
    height: points(row.attributes.h) - 7.2,
    boxes: children(row, 'a:tc').flatMap((cell, index): Box | [] => {
      const body = child(cell, 'a:txBody')
      if (!body || cell.attributes.rowSpan) return []
      const { marL, marR } = child(cell, 'a:tcPr')?.attributes ?? {}
      const spanned = widths.slice(index, index + Number(cell.attributes.gridSpan ?? 1))
      const width = spanned.reduce((a, b) => a + b, 0) - points(marL, 7.2) - points(marR, 7.2)
      return { blocks: blocksOf(body, context, 1), width, wraps: true }
    }),
  }))
}

function blocksOf(body: XmlElement, context: ShapeContext, autofit: number): Block[] {
  return children(body, 'a:p').map((paragraph) => {
    const cascade = paragraphCascade(paragraph, context)
    const runs = runsOf(paragraph, context).map((run) => ({ ...run, size: run.size * autofit }))
    const line = runs[0]!.size * 1.2
    const spacing = (name: string): number | undefined => length(inside(cascade, name), line)
    return {
      runs,
      indent: points(inherited(cascade, 'marL')),
      lineSpacing: (spacing('a:lnSpc') ?? line) / line,
      spaceAround: (spacing('a:spcBef') ?? 0) + (spacing('a:spcAft') ?? 0),
    }
  })
}

/** Given in hundredths of a point, or as a share of a line. */
function length(cascade: Cascade, line: number): number | undefined {
  const [value] = children(cascade.find(Boolean))
  if (!value) return undefined
  const { val } = value.attributes
  return value.name === 'a:spcPts' ? Number(val) / 100 : (share(val) ?? 0) * line
}

/** A paragraph's runs and breaks, or if it has none, its end mark. */
export function runsOf(
  paragraph: XmlElement,
  context: ShapeContext,
): (Run & { element: XmlElement; properties: XmlElement | undefined })[] {
  const cascade = paragraphCascade(paragraph, context)
  const runs = children(paragraph).filter(({ name }) => /^a:(r|br|fld)$/.test(name))
  return (runs.length > 0 ? runs : [paragraph]).map((element) => {
    const properties = child(element, 'a:rPr') ?? child(element, 'a:endParaRPr')
    const run = runCascade(properties, cascade)
    return {
      element,
      properties,
      text: element.name === 'a:br' ? '\n' : textOf(child(element, 'a:t')),
      size: Number(inherited(run, 'sz') ?? 1800) / 100,
      font: fontOf(run, context.theme),
      bold: /^(1|true)$/.test(inherited(run, 'b') ?? ''),
    }
  })
}
