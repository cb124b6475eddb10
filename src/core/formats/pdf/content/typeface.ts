import { PDFDict } from '@cantoo/pdf-lib'
import { dictEntry, listEntry, nameEntry, numberEntry } from '../objects.ts'
import type { Character } from './glyph-probe.ts'

export interface Typeface {
  readonly family: 'serif' | 'sans' | 'mono' | 'math'
  readonly bold: boolean
  readonly italic: boolean
}

/** Tried in order. The short names are TeX's. */
const families: readonly [Typeface['family'], RegExp][] = [
  [
    'math',
    /math|mthsy|^(cmmi|cmb?sy|cmex|ms[ab]m|eu[fsre]|rsfs|mt(mi|sy|ex|2)|r?(tx|px|ntx)(mi|sy|ex))|symbol|dings|dingbat|mt-?extra/i,
  ],
  [
    'mono',
    /mono(?!type)|courier|consol|menlo|monaco|typewriter|code|nimbusmon|^(cm|sf|ec|tx)[is]?tt/i,
  ],
  [
    'sans',
    /sans|arial|helvet|calibri|carlito|aptos|verdana|tahoma|segoe|roboto|gothic|nimbussan|^(cm|sf|ec)s[sx]/i,
  ],
  [
    'serif',
    /serif|times|roman|georgia|garamond|cambria|caladea|palatino|minion|nimbusrom|^(cm|sf|ec)(r|b|ti|sl|csc|cc)/i,
  ],
]
/** Journals give their fonts numbers for names, and end them in `.B`, `.I` or `.BI`. */
const boldName = /bold|black|heavy|demi|-medi(?!um)|-bd|\.bi?\b|^(cm|sf|ec)(b|ssbx|sx)/i
const italicName = /ital|oblique|slant|-(bold)?it$|\.b?i\b|^(cm|sf|ec)(bx)?(ti|sl|ssi|bi|it)/i
const [serifFlag, italicFlag, boldFlag] = [1 << 1, 1 << 6, 1 << 18]

/** Judged by the font's name, then by its flags, which are often wrong, and its letters' shapes. */
export function typefaceOf(font: PDFDict, characters: readonly Character[], em: number): Typeface {
  const [descendant] = listEntry(font, 'DescendantFonts')
  const descriptor = dictEntry(descendant instanceof PDFDict ? descendant : font, 'FontDescriptor')
  const fullName = nameEntry(font, 'BaseFont') ?? nameEntry(descriptor, 'FontName') ?? ''
  const name = fullName.replace(/^[A-Z]{6}\+/, '')
  const flags = numberEntry(descriptor, 'Flags') ?? 0
  const slant = Math.abs(numberEntry(descriptor, 'ItalicAngle') ?? 0)
  const italic = italicName.test(name) || slant > 5 || (flags & italicFlag) > 0
  const bold =
    boldName.test(name) ||
    (flags & boldFlag) > 0 ||
    (numberEntry(descriptor, 'FontWeight') ?? 0) >= 600
  const named = families.find(([, pattern]) => pattern.test(name))?.[0]
  if (named) return { family: named, bold, italic }

  // An upright l or i is a bare stem, or twice as wide with serifs.
  const stem = characters.find(({ text }) => text === 'l' || text === 'i')
  const wide = characters.find(({ text }) => /^[a-eghm-qu-z]$/.test(text))
  if (stem && stem.advance === wide?.advance) return { family: 'mono', bold, italic }
  if (!stem || italic) return { family: flags & serifFlag ? 'serif' : 'sans', bold, italic }
  const stemWidth = stem.inkWidth / em
  if (stemWidth > (flags & serifFlag ? 0.16 : 0.21)) return { family: 'serif', bold, italic }
  return { family: 'sans', bold: bold || (stemWidth > 0.125 && stem.text === 'l'), italic }
}
