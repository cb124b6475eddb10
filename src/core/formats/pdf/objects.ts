import {
  decodePDFRawStream,
  PDFArray,
  PDFDict,
  PDFName,
  PDFNumber,
  PDFRawStream,
  type PDFObject,
} from '@cantoo/pdf-lib'
import { constants, deflateSync, inflateSync } from 'node:zlib'
import { limits } from '../../limits.ts'
import { boxAround, type Box } from './geometry.ts'

// pdf-lib's own look-ups throw at an entry of the wrong type. Viewers ignore one, and so do these.

export function entry(dict: PDFDict | undefined, key: string): PDFObject | undefined {
  return dict?.lookup(PDFName.of(key))
}

export function dictEntry(dict: PDFDict | undefined, key: string): PDFDict | undefined {
  const value = entry(dict, key)
  return value instanceof PDFDict ? value : undefined
}

export function nameEntry(dict: PDFDict | undefined, key: string): string | undefined {
  const value = entry(dict, key)
  return value instanceof PDFName ? value.decodeText() : undefined
}

export function numberEntry(dict: PDFDict | undefined, key: string): number | undefined {
  const value = entry(dict, key)
  return value instanceof PDFNumber ? value.asNumber() : undefined
}

/** The items of an array, with references followed. Anything else counts as an array of one. */
export function listEntry(dict: PDFDict | undefined, key: string): (PDFObject | undefined)[] {
  const value = entry(dict, key)
  if (!(value instanceof PDFArray)) return value ? [value] : []
  return value.asArray().map((_, index) => value.lookup(index))
}

export function numbersEntry(dict: PDFDict | undefined, key: string): number[] {
  return listEntry(dict, key).flatMap((item) => (item instanceof PDFNumber ? item.asNumber() : []))
}

export function boxEntry(dict: PDFDict | undefined, key: string): Box | undefined {
  const [x0 = 0, y0 = 0, x1 = 0, y1] = numbersEntry(dict, key)
  if (y1 === undefined) return undefined
  return boxAround([
    [x0, y0],
    [x1, y1],
  ])
}

/** A stream's bytes, one character each. */
export function streamText(stream: PDFObject | undefined): string {
  if (!(stream instanceof PDFRawStream)) return ''
  if (listEntry(stream.dict, 'Filter').join() !== '/FlateDecode') {
    return Buffer.from(decodePDFRawStream(stream).decode()).toString('latin1')
  }
  // Some programs leave out the checksum. One that is there and wrong shows damage.
  const options = { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength: limits.fileBytes }
  return inflateSync(stream.contents, options).toString('latin1')
}

/** The reverse of `streamText`. It takes over the dictionary. */
export function contentStream(source: string, dict: PDFDict): PDFRawStream {
  dict.delete(PDFName.of('DecodeParms'))
  dict.set(PDFName.of('Filter'), PDFName.of('FlateDecode'))
  // A copy, as zlib's result holds on to a buffer many times its size.
  return PDFRawStream.of(dict, new Uint8Array(deflateSync(Buffer.from(source, 'latin1'))))
}
