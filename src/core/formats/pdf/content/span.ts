import { PDFHexString, type PDFDict } from '@cantoo/pdf-lib'
import { dictEntry, entry } from '../objects.ts'
import { nameOf, type Operation } from './operations.ts'

/** Marked content: a stretch of operations with properties of its own. */
export interface Span {
  readonly operation: Operation
  /** The stream that holds the operation. */
  readonly stream: object
  readonly hidden: boolean
  /** What the glyphs in it read as, when their font cannot tell: ligatures, mostly. */
  readonly actualText?: string
}

export function readSpan(
  site: Pick<Span, 'operation' | 'stream'>,
  resources: PDFDict | undefined,
  hiddenLayers: ReadonlySet<unknown>,
): Span {
  const [, properties] = site.operation.operands
  if (!Array.isArray(properties)) {
    const layer = entry(dictEntry(resources, 'Properties'), nameOf(properties))
    return { ...site, hidden: hiddenLayers.has(layer) }
  }
  const bytes = properties.find((_, index) => nameOf(properties[index - 1]) === 'ActualText')
  if (typeof bytes !== 'string') return { ...site, hidden: false }
  const actualText = PDFHexString.of(Buffer.from(bytes, 'latin1').toString('hex')).decodeText()
  return { ...site, hidden: false, actualText }
}
