import { PDFRawStream, type PDFDict } from '@cantoo/pdf-lib'
import { entry, nameEntry, streamText } from '../objects.ts'
import type { Pdfium } from '../pdfium.ts'
import { median } from '../statistics.ts'
import { probeCodes, type Character, type FontCode } from './glyph-probe.ts'
import type { Show } from './drawing.ts'
import { typefaceOf, type Typeface } from './typeface.ts'

export interface Font {
  readonly dict: PDFDict
  /** Matches each character code of a string. */
  readonly codePattern: RegExp
  readonly characters: Map<string, Character>
  /** The size of its letters at a font size of 1. Only Type 3 fonts differ from 1. */
  em: number
  face?: Typeface
}

/** What is known of a document's fonts so far. */
export type FontBook = Map<PDFDict, Font>

/** Character codes, and the adjustments of position between them. */
export function itemsOf({ operation }: Show, font: Font): (string | number)[] {
  const shown = operation.operands.at(-1)
  const items: (string | number)[] = []
  for (const item of Array.isArray(shown) ? shown : [shown]) {
    if (typeof item === 'number') items.push(item)
    if (typeof item === 'string')
      for (const code of item.match(font.codePattern) ?? []) items.push(code)
  }
  return items
}

/** Adds the fonts and codes that the book lacks. */
export async function learnFonts(
  book: FontBook,
  shows: readonly Show[],
  pdfium: Pdfium,
): Promise<void> {
  const unknown = new Map<Font, Set<string>>()
  for (const show of shows) {
    const dict = show.state.font
    if (!dict) continue
    const font = book.get(dict) ?? {
      dict,
      codePattern: codePattern(dict),
      characters: new Map(),
      em: 1,
    }
    book.set(dict, font)
    for (const item of itemsOf(show, font)) {
      if (typeof item === 'number' || font.characters.has(item)) continue
      unknown.set(font, (unknown.get(font) ?? new Set<string>()).add(item))
    }
  }
  if (unknown.size === 0) return

  const codes = [...unknown].flatMap(([{ dict }, set]) =>
    [...set].map((code): FontCode => ({ font: dict, code })),
  )
  for (const [index, character] of (await probeCodes(pdfium, codes)).entries()) {
    const { font, code } = codes[index]!
    book.get(font)!.characters.set(code, character)
  }
  for (const font of unknown.keys()) {
    const characters = [...font.characters.values()]
    const advance = median(characters.map((character) => character.advance))
    const unusual = advance > 0 && (advance < 0.15 || advance > 1.5)
    if (unusual && nameEntry(font.dict, 'Subtype') === 'Type3') font.em = advance / 0.53
    font.face = typefaceOf(font.dict, characters, font.em)
  }
}

function codePattern(font: PDFDict): RegExp {
  if (nameEntry(font, 'Subtype') !== 'Type0') return /[^]/g
  const encoding = entry(font, 'Encoding')
  const hasShortCodes =
    encoding instanceof PDFRawStream
      ? /begincodespacerange\s*<\w\w>/.test(streamText(encoding))
      : /RKSJ|EUC|B5|GBK|UHC/.test(String(encoding))
  // East Asian encodings keep ASCII in one byte.
  return hasShortCodes ? /[\0-\x80]|[^]{1,2}/g : /[^]{2}/g
}
