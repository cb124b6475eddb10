import { PDFHexString, PDFString, type PDFDict } from '@cantoo/pdf-lib'
import { dictEntry, entry } from './objects.ts'

export interface Bookmark {
  readonly dict: PDFDict
  readonly title: string
}

/** The outline's entries that have words in them, in the order shown. */
export function bookmarksOf(catalog: PDFDict): Bookmark[] {
  const bookmarks: Bookmark[] = []
  const seen = new Set<PDFDict>()
  const waiting = [dictEntry(dictEntry(catalog, 'Outlines'), 'First')]
  while (waiting.length > 0) {
    const dict = waiting.pop()
    if (!dict || seen.has(dict)) continue
    seen.add(dict)
    waiting.push(dictEntry(dict, 'Next'), dictEntry(dict, 'First'))
    const value = entry(dict, 'Title')
    const text =
      value instanceof PDFString || value instanceof PDFHexString ? value.decodeText() : ''
    const title = text.replace(/[\s\p{Cc}]+/gu, ' ').trim()
    if (/\p{L}/u.test(title)) bookmarks.push({ dict, title })
  }
  return bookmarks
}
