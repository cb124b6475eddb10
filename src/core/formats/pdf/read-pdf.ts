import { setImmediate } from 'node:timers/promises'
import { Problem } from '../../problem.ts'
import type { ReadOptions } from '../format.ts'
import { Tesseract } from '../ocr/tesseract.ts'
import { bookmarksOf, type Bookmark } from './bookmarks.ts'
import { findParagraphs } from './layout/page-layout.ts'
import type { Paragraph } from './layout/paragraph.ts'
import { damagedPdf, Pdfium } from './pdfium.ts'
import { readPage } from './read-page.ts'
import { openSource, type Source } from './source.ts'
import { findStories, type Story } from './stories.ts'

export interface Reading {
  readonly source: Source
  readonly pages: readonly (readonly Paragraph[])[]
  readonly stories: readonly Story[]
  readonly bookmarks: readonly Bookmark[]
}

export async function readPdf(bytes: Uint8Array, options: ReadOptions = {}): Promise<Reading> {
  const { password, signal, onProgress } = options
  const pdfium = await Pdfium.start()
  const { source, handle } = await openSource(bytes, pdfium, password).catch((error: unknown) => {
    throw error instanceof Problem ? error : damagedPdf(error)
  })
  const tesseract = new Tesseract()
  const compounds = new Set<string>()
  const pages: Paragraph[][] = []
  try {
    for (const index of source.pages.keys()) {
      await setImmediate()
      signal?.throwIfAborted()
      const content = await readPage(source, { pdfium, handle, index, tesseract, signal })
      pages.push(findParagraphs(content, compounds))
      onProgress?.((index + 1) / source.pages.length)
    }
  } finally {
    await tesseract.close()
  }
  return {
    source,
    pages,
    stories: findStories(pages, compounds),
    bookmarks: bookmarksOf(source.pdf.catalog),
  }
}
