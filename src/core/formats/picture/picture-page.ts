import { degrees, PDFDocument, type PDFImage } from '@cantoo/pdf-lib'
import exifr from 'exifr'
import { limits } from '../../limits.ts'
import { Problem } from '../../problem.ts'

/** Screens have 96 pixels an inch, so that text in a screenshot gets its usual size in points. */
export const pointsPerPixel = 0.75

/** By Exif orientation, from 1: degrees clockwise, after any mirroring. */
const turns = [0, 0, 180, 180, 270, 90, 90, 270]
const mirrored = [2, 4, 5, 7]

/** A PNG or JPEG as a PDF of one page, the right way up, to be read like any scan. */
export async function pictureAsPage(bytes: Uint8Array): Promise<Uint8Array> {
  const pdf = await PDFDocument.create()
  const { image, orientation = 1 } = await embed(pdf, bytes).catch((cause: unknown) => {
    if (cause instanceof Problem) throw cause
    throw new Problem('damaged', 'The picture is damaged. Save it again as PNG or JPEG.', { cause })
  })
  const size = image.scale(pointsPerPixel)
  const page = pdf.addPage([size.width, size.height])
  const flip = mirrored.includes(orientation) ? { x: size.width, width: -size.width } : {}
  page.drawImage(image, { ...size, ...flip })
  page.setRotation(degrees(turns[orientation - 1] ?? 0))
  return pdf.save()
}

async function embed(
  pdf: PDFDocument,
  bytes: Uint8Array,
): Promise<{ image: PDFImage; orientation?: number }> {
  // pdf-lib reads JPEGs from the start of their buffer, which a Node buffer may share.
  const own = Buffer.from(Uint8Array.from(bytes).buffer)
  if (own.toString('latin1', 1, 4) === 'PNG') {
    checkSize(own.readUInt32BE(16), own.readUInt32BE(20))
    return { image: await pdf.embedPng(own) }
  }
  if (isCutShort(own)) throw new RangeError('the JPEG has no end marker')
  const image = await pdf.embedJpg(own)
  checkSize(image.width, image.height)
  // Phones store a photograph as the sensor saw it, and note how they were held.
  return { image, orientation: await exifr.orientation(own) }
}

/** Decoders fill the rest of such a JPEG with grey, and say nothing. */
function isCutShort(jpeg: Buffer): boolean {
  const [startOfScan, endOfImage] = [0xda, Buffer.of(0xff, 0xd9)]
  let at = 2
  // The headers are skipped, as a thumbnail among them has an end of its own.
  while (jpeg[at + 1] !== startOfScan)
    at += jpeg[at + 1] === 0xff ? 1 : 2 + jpeg.readUInt16BE(at + 2)
  return !jpeg.includes(endOfImage, at)
}

function checkSize(width: number, height: number): void {
  if (width * height <= limits.picturePixels) return
  throw new Problem(
    'too-large',
    `The picture has over ${limits.picturePixels / 1e6} megapixels. Scale it down.`,
  )
}
