import { PDFDocument, type PDFPageLeaf } from '@cantoo/pdf-lib'
import { limits } from '../../limits.ts'
import { Problem } from '../../problem.ts'
import type { FontBook } from './content/font-book.ts'
import { hiddenLayersOf } from './content/interpreter.ts'
import { damagedPdf, Pdfium } from './pdfium.ts'

/** A PDF's objects, decrypted. Nothing changes them: each translation is written into a copy. */
export interface Source {
  readonly pdf: PDFDocument
  readonly pages: readonly PDFPageLeaf[]
  readonly hiddenLayers: ReadonlySet<unknown>
  readonly fonts: FontBook
  /** Set only if the file cannot be opened without it. */
  readonly password?: string
}

/** PDFium opens the file, since it repairs and decrypts all that Chrome can, and saves it plain. */
export async function openSource(
  bytes: Uint8Array,
  pdfium: Pdfium,
  password?: string,
): Promise<{ source: Source; handle: number }> {
  let handle: number
  let needed: string | undefined
  try {
    handle = pdfium.open(bytes).handle
  } catch (error) {
    if (!password) throw error
    handle = pdfium.open(bytes, (needed = password)).handle
  }
  const count = pdfium.api.FPDF_GetPageCount(handle)
  if (count > limits.pdfPages) {
    throw new Problem(
      'too-large',
      `The PDF has ${count} pages, and the limit is ${limits.pdfPages}. Split it.`,
    )
  }
  pdfium.api.EPDF_RemoveEncryption(handle)
  const pdf = await PDFDocument.load(pdfium.save(handle), {
    updateMetadata: false,
    parseSpeed: 1500,
  })
  const pages = pdf.getPages().map(({ node }) => node)
  if (count === 0 || pages.length !== count) throw damagedPdf()
  return {
    source: {
      pdf,
      pages,
      hiddenLayers: hiddenLayersOf(pdf.catalog),
      fonts: new Map(),
      password: needed,
    },
    handle,
  }
}

const allPermissions = 0xf3c

/** What was locked stays locked, with the same password and AES-256. */
export async function lock(bytes: Uint8Array, password: string): Promise<Uint8Array> {
  const pdfium = await Pdfium.start()
  const { handle } = pdfium.open(bytes)
  if (!pdfium.api.EPDF_SetEncryption(handle, password, password, allPermissions)) {
    throw new Error('PDFium refused to encrypt the translation')
  }
  return pdfium.save(handle)
}
