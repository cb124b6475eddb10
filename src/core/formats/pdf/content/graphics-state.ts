import { PDFArray, PDFName, type PDFDict, type PDFObject } from '@cantoo/pdf-lib'
import { compose, identity, type Box, type Matrix } from '../geometry.ts'
import { dictEntry, entry, numberEntry } from '../objects.ts'
import { nameOf, numbersOf, type Operation } from './operations.ts'

/** With no space, the number of components tells grey, RGB and CMYK apart. A pattern has none. */
export interface Paint {
  readonly components: readonly number[]
  readonly space?: PDFObject
  readonly alpha: number
}

export interface GraphicsState {
  readonly matrix: Matrix
  /** A box around the clipping path, on the page. */
  readonly clip: Box
  readonly fill: Paint
  readonly stroke: Paint
  readonly lineWidth: number
  /** A blend mode, a soft mask or a shaped clip lets what lies beneath show through. */
  readonly blends: boolean
  /** Of the transparency groups that are open, which fade all in them. */
  readonly groupAlpha: number
  readonly font?: PDFDict
  readonly fontSize: number
  readonly characterSpacing: number
  readonly wordSpacing: number
  readonly stretch: number
  readonly leading: number
  readonly rise: number
  readonly renderMode: number
}

export const black: Paint = { components: [0], alpha: 1 }

export function initialState(clip: Box): GraphicsState {
  const text = { characterSpacing: 0, wordSpacing: 0, stretch: 1, leading: 0, rise: 0 }
  const paint = { fill: black, stroke: black, lineWidth: 1, blends: false, groupAlpha: 1 }
  return { matrix: identity, clip, fontSize: 1, renderMode: 0, ...paint, ...text }
}

export function matrixOf(numbers: readonly number[]): Matrix {
  return numbers.length === 6 ? (numbers as Matrix) : identity
}

/** What an operation changes in the state, if it does nothing else. */
export function stateChange(
  state: GraphicsState,
  operation: Operation,
  resources: PDFDict | undefined,
): Partial<GraphicsState> | undefined {
  const { operator, operands } = operation
  const numbers = numbersOf(operation)
  const [value = 0] = numbers
  const named = (kind: string): PDFObject | undefined =>
    entry(dictEntry(resources, kind), nameOf(operands[0]))
  const side = operator < 'a' ? 'stroke' : 'fill'
  const { alpha, space } = state[side]

  switch (operator) {
    case 'cm':
      return { matrix: compose(matrixOf(numbers), state.matrix) }
    case 'w':
      return { lineWidth: value }
    case 'Tf':
      return { font: dictEntry(dictEntry(resources, 'Font'), nameOf(operands[0])), fontSize: value }
    case 'Tc':
      return { characterSpacing: value }
    case 'Tw':
      return { wordSpacing: value }
    case 'Tz':
      return { stretch: value / 100 }
    case 'TL':
      return { leading: value }
    case 'Ts':
      return { rise: value }
    case 'Tr':
      return { renderMode: value }
    case 'gs':
      return parameters(state, dictEntry(dictEntry(resources, 'ExtGState'), nameOf(operands[0])))
  }
  switch (operator.toLowerCase()) {
    case 'g':
    case 'rg':
    case 'k':
      return { [side]: { components: numbers, alpha } }
    case 'cs':
      return { [side]: { components: [], space: specialSpace(named('ColorSpace')), alpha } }
    case 'sc':
    case 'scn':
      return { [side]: { components: nameOf(operands.at(-1)) ? [] : numbers, space, alpha } }
  }
  return undefined
}

export function isWhite({ components, space }: Paint): boolean {
  const blank = components.length === 4 ? 0 : 1
  return !space && components.length > 0 && components.every((value) => value === blank)
}

/** Calibrated spaces are near enough to the device's. Inks and palettes are not. */
function specialSpace(space: PDFObject | undefined): PDFObject | undefined {
  const family = space instanceof PDFArray ? String(space.lookup(0)) : ''
  return /^\/(Separation|DeviceN|Indexed|Lab)$/.test(family) ? space : undefined
}

function parameters(state: GraphicsState, dict: PDFDict | undefined): Partial<GraphicsState> {
  const faded = (paint: Paint, alpha?: number): Paint =>
    alpha === undefined ? paint : { ...paint, alpha: alpha * state.groupAlpha }
  const [mode, mask] = [entry(dict, 'BM'), entry(dict, 'SMask')]
  const blends = (mode && mode !== PDFName.of('Normal')) || (mask && mask !== PDFName.of('None'))
  return {
    fill: faded(state.fill, numberEntry(dict, 'ca')),
    stroke: faded(state.stroke, numberEntry(dict, 'CA')),
    blends: (mode ?? mask) ? Boolean(blends) : state.blends,
  }
}
