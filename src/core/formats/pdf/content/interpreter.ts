import { PDFDict, PDFRawStream, type PDFObject, type PDFPageLeaf } from '@cantoo/pdf-lib'
import {
  compose,
  identity,
  intersection,
  transformBox,
  translation,
  type Box,
} from '../geometry.ts'
import {
  boxEntry,
  dictEntry,
  entry,
  listEntry,
  nameEntry,
  numbersEntry,
  streamText,
} from '../objects.ts'
import { damagedPdf } from '../pdfium.ts'
import { blankDrawing, type Drawing, type Form, type Stream } from './drawing.ts'
import { initialState, matrixOf, stateChange, type GraphicsState } from './graphics-state.ts'
import { nameOf, numbersOf, operations } from './operations.ts'
import { extendPath, isRectangle, paintedShapes, pathBox, type Path, type Shape } from './path.ts'
import { readSpan, type Span } from './span.ts'

/** Forms that draw each other many times over would keep us busy for ever. */
const maxFormUses = 200_000
const unitSquare: Box = { left: 0, top: 0, right: 1, bottom: 1 }

/** Runs a page's content, forms included, and notes what it draws and with which operations. */
export function interpret(page: PDFPageLeaf, hiddenLayers: ReadonlySet<unknown>): Drawing {
  const drawing = blankDrawing(page)
  const { root, box } = drawing
  const entered = new Set<PDFObject>()
  let formUses = 0

  function run(stream: Stream, state: GraphicsState, spans: readonly Span[]): number {
    const saved: GraphicsState[] = []
    const outerSpans = spans.length
    let line = identity
    let path: Path = []
    let clips = false
    const moveLine = (x: number, y: number): unknown => (line = compose(translation(x, y), line))
    const draw = (shape: Shape): void => {
      if (spans.some((span) => span.hidden)) return
      const clipped = intersection(shape.box, state.clip)
      if (clipped.left > clipped.right || clipped.top > clipped.bottom) return
      drawing.shapes.push({ ...shape, box: clipped })
    }
    const drawPicture = (opaque: boolean): void =>
      draw({
        kind: 'picture',
        box: transformBox(unitSquare, state.matrix),
        paint: state.fill,
        opaque,
      })

    for (const operation of operations(stream.source)) {
      const { operator } = operation
      const numbers = numbersOf(operation)
      const [x = 0, y = 0] = numbers
      if (extendPath(path, operator, numbers, state)) continue
      const change = stateChange(state, operation, stream.resources)
      if (change) state = { ...state, ...change }
      else if (operator === 'q') saved.push(state)
      else if (operator === 'Q' && saved.length > 0) state = saved.pop()!
      else if (operator === 'Q' && stream === root)
        drawing.strayRestores.push({ stream, operation })
      else if (operator === 'BT' || operator === 'Tm') line = [...matrixOf(numbers)]
      else if (operator === 'T*') moveLine(0, -state.leading)
      else if (operator === 'Td' || operator === 'TD') {
        if (operator === 'TD') state = { ...state, leading: -y }
        moveLine(x, y)
      } else if (/^(Tj|TJ|'|")$/.test(operator)) {
        if (operator === '"') state = { ...state, wordSpacing: x, characterSpacing: y }
        if (operator.length === 1) moveLine(0, -state.leading)
        const shapesBefore = drawing.shapes.length
        drawing.shows.push({ stream, operation, state, line, spans, shapesBefore })
      } else if (operator === 'W' || operator === 'W*') clips = true
      else if (/^([fbB]\*?|[FsSn])$/.test(operator)) {
        const shapes = paintedShapes(path, operator, state)
        const id =
          path.length === 1 && shapes.length <= 2
            ? drawing.paths.push({ stream, operation }) - 1
            : undefined
        for (const shape of shapes) draw({ ...shape, id })
        if (clips) {
          const clip = intersection(state.clip, pathBox(path))
          state = { ...state, clip, blends: state.blends || !isRectangle(path) }
        }
        path = []
        clips = false
      } else if (operator === 'BMC' || operator === 'BDC') {
        spans = [...spans, readSpan({ stream, operation }, stream.resources, hiddenLayers)]
      } else if (operator === 'EMC' && spans.length > outerSpans) spans = spans.slice(0, -1)
      else if (operator === 'ID') drawPicture(false)
      else if (operator === 'Do') {
        const object = entry(dictEntry(stream.resources, 'XObject'), nameOf(operation.operands[0]))
        const dict = object instanceof PDFRawStream ? object.dict : undefined
        const visible = object && !entered.has(object) && !hiddenLayers.has(entry(dict, 'OC'))
        const type = visible ? nameEntry(dict, 'Subtype') : undefined
        const form =
          type === 'Form' ? runForm(object as PDFRawStream, stream, state, spans) : undefined
        stream.calls.push({ operation, form })
        const masked = ['SMask', 'Mask', 'SMaskInData'].some((key) => entry(dict, key))
        const solid = !masked && String(entry(dict, 'ImageMask')) !== 'true'
        if (type === 'Image')
          drawPicture(
            solid &&
              state.matrix[0] * state.matrix[1] === 0 &&
              state.fill.alpha === 1 &&
              !state.blends,
          )
      }
    }
    return saved.length
  }

  function runForm(
    object: PDFRawStream,
    caller: Stream,
    state: GraphicsState,
    spans: readonly Span[],
  ): Form {
    if (++formUses > maxFormUses || entered.size > 100) throw damagedPdf()
    const { dict } = object
    const resources = dictEntry(dict, 'Resources') ?? caller.resources
    const form = { dict, source: streamText(object), resources, calls: [] }
    const matrix = compose(matrixOf(numbersEntry(dict, 'Matrix')), state.matrix)
    const bounds = boxEntry(dict, 'BBox')
    const clip = bounds ? intersection(state.clip, transformBox(bounds, matrix)) : state.clip
    entered.add(object)
    const groupAlpha = entry(dict, 'Group') ? state.fill.alpha : state.groupAlpha
    run(form, { ...state, matrix, clip, groupAlpha }, spans)
    entered.delete(object)
    return form
  }

  drawing.unrestored = run(root, initialState(box), [])
  return drawing
}

/** The optional content that is switched off when the document opens. */
export function hiddenLayersOf(catalog: PDFDict): Set<unknown> {
  const defaults = dictEntry(dictEntry(catalog, 'OCProperties'), 'D')
  return new Set(listEntry(defaults, 'OFF').filter((layer) => layer instanceof PDFDict))
}
