import { PDFName, PDFRawStream, PDFRef, type PDFDict, type PDFPageLeaf } from '@cantoo/pdf-lib'
import { intersection, type Box, type Matrix } from '../geometry.ts'
import { boxEntry, dictEntry, listEntry, streamText } from '../objects.ts'
import { damagedPdf } from '../pdfium.ts'
import type { GraphicsState } from './graphics-state.ts'
import type { Operation } from './operations.ts'
import type { Shape } from './path.ts'
import type { Span } from './span.ts'

/** The content of a page, or of one use of a form. */
export interface Stream {
  readonly source: string
  readonly resources: PDFDict | undefined
  /** The forms and pictures that it draws. */
  readonly calls: { readonly operation: Operation; readonly form?: Form }[]
}

export interface Form extends Stream {
  readonly dict: PDFDict
}

export interface Site {
  readonly stream: Stream
  readonly operation: Operation
}

/** An operation that shows text. Those that share a `line` follow on from each other. */
export interface Show extends Site {
  readonly state: GraphicsState
  readonly line: Matrix
  readonly spans: readonly Span[]
  readonly shapesBefore: number
}

export interface Drawing {
  readonly root: Stream
  readonly box: Box
  readonly shows: Show[]
  readonly shapes: Shape[]
  /** The painting operation of each shape that has an id. */
  readonly paths: Site[]
  /** How many states the page saves and never restores. */
  unrestored: number
  /** Where it restores a state that it never saved. */
  readonly strayRestores: Site[]
}

const letter: Box = { left: 0, top: 0, right: 612, bottom: 792 }

/** A page with its content decoded, and nothing drawn yet. */
export function blankDrawing(page: PDFPageLeaf): Drawing {
  const inherited = page.context.obj({})
  for (const key of [PDFName.MediaBox, PDFName.CropBox, PDFName.Resources]) {
    const value = page.getInheritableAttribute(key)
    if (value) inherited.set(key, value)
  }
  const media = boxEntry(inherited, 'MediaBox') ?? letter
  const box = intersection(media, boxEntry(inherited, 'CropBox') ?? media)

  const contents = listEntry(page, 'Contents')
  const isLost = page.get(PDFName.Contents) instanceof PDFRef && !page.lookup(PDFName.Contents)
  if (isLost || contents.some((part) => !(part instanceof PDFRawStream))) throw damagedPdf()
  const source = contents.map(streamText).join('\n')
  const root = { source, resources: dictEntry(inherited, 'Resources'), calls: [] }
  return { root, box, shows: [], shapes: [], paths: [], unrestored: 0, strayRestores: [] }
}
