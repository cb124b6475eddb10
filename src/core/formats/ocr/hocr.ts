import type { Box } from '../pdf/geometry.ts'
import { children, textOf } from '../xml-tree.ts'
import { parseXml, type XmlElement } from '../xml.ts'

/** Measures are in pixels. */
export interface RecognisedWord {
  readonly text: string
  readonly box: Box
  /** From 0 to 1. */
  readonly confidence: number
}

export interface RecognisedLine {
  readonly words: readonly RecognisedWord[]
  /** The baseline is `y = intercept + slope · x`. */
  readonly slope: number
  readonly intercept: number
}

/** Reads the lines out of hOCR, the XHTML in which Tesseract reports a page. */
export function parseHocr(hocr: string): RecognisedLine[] {
  const lines: RecognisedLine[] = []
  const visit = (element: XmlElement): void => {
    const inner = children(element)
    if (inner[0]?.attributes.class !== 'ocrx_word') {
      inner.forEach(visit)
      return
    }
    const [slope, offset] = property(element, 'baseline')
    // Lines that run up or down the picture have no baseline.
    if (slope === undefined || offset === undefined) return
    const { left, bottom } = boxOf(element)
    const words = inner.map(readWord).filter((word) => word.text)
    if (words.length) lines.push({ words, slope, intercept: bottom + offset - slope * left })
  }
  visit(parseXml(hocr))
  return lines
}

function readWord(element: XmlElement): RecognisedWord {
  const [percent = 0] = property(element, 'x_wconf')
  return { text: textOf(element).trim(), box: boxOf(element), confidence: percent / 100 }
}

function boxOf(element: XmlElement): Box {
  const [left = 0, top = 0, right = 0, bottom = 0] = property(element, 'bbox')
  return { left, top, right, bottom }
}

function property(element: XmlElement, name: string): number[] {
  const entries = (element.attributes.title ?? '').split('; ').map((entry) => entry.split(' '))
  const [, ...values] = entries.find(([key]) => key === name) ?? []
  return values.map(Number)
}
