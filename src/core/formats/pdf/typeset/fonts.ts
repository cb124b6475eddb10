import { CustomFontSubsetEmbedder, type PDFContext, type PDFRef } from '@cantoo/pdf-lib'
import { create, registerFormat, type Font } from 'fontkit/core'
import { TTFFont } from 'fontkit/formats/TTFFont'
import { readFile } from 'node:fs/promises'
import type { Typeface } from '../content/typeface.ts'
import { installedFile } from '../installed-file.ts'

registerFormat(TTFFont)

/** Vietnamese in NFC needs no shaping, and reading a font's shaping tables costs more than a page. */
const unshaped = {
  create(bytes: Uint8Array) {
    const font = create(bytes) as Font
    return Object.assign(font, {
      layout: (text: string) => ({ glyphs: font.glyphsForString(text) }),
    })
  },
} as Parameters<typeof CustomFontSubsetEmbedder.for>[0]

/** A font that is embedded with only the glyphs that were asked of it. */
export class SubsetFont {
  readonly ref: PDFRef
  readonly #embedder: CustomFontSubsetEmbedder

  readonly #glyphs = new Map<string, { code: string; advance: number }>()

  constructor(embedder: CustomFontSubsetEmbedder, ref: PDFRef) {
    this.#embedder = embedder
    this.ref = ref
  }

  /** In ems. */
  width(text: string): number {
    let width = 0
    for (const character of text) width += this.#glyph(character).advance
    return width
  }

  /** In hexadecimal. */
  encode(text: string): string {
    return Array.from(text, (character) => this.#glyph(character).code).join('')
  }

  async embed(context: PDFContext): Promise<void> {
    if (this.#glyphs.size > 0) await this.#embedder.embedIntoContext(context, this.ref)
  }

  #glyph(character: string): { code: string; advance: number } {
    let glyph = this.#glyphs.get(character)
    if (!glyph) {
      const shown = this.#embedder.font.glyphForCodePoint(character.codePointAt(0)!)?.id
        ? character
        : '□'
      const code = this.#embedder.encodeText(shown).asString()
      glyph = { code, advance: this.#embedder.widthOfTextAtSize(shown, 1) }
      this.#glyphs.set(character, glyph)
    }
    return glyph
  }
}

export type FontFor = (face: Typeface) => SubsetFont

/** Tinos and Arimo have the widths of Times and Arial, and every Vietnamese letter. */
function fileOf({ family, bold, italic }: Typeface): string {
  const name = family === 'sans' || family === 'mono' ? 'Arimo' : 'Tinos'
  const cut = (bold ? '700Bold' : '400Regular') + (italic ? '_Italic' : '')
  return `@expo-google-fonts/${name.toLowerCase()}/${cut}/${name}_${cut}.ttf`
}

export async function loadFonts(
  faces: readonly Typeface[],
  context: PDFContext,
): Promise<{ fontFor: FontFor; fonts: SubsetFont[] }> {
  const fonts = new Map<string, SubsetFont>()
  for (const file of new Set(faces.map(fileOf))) {
    // Viewers know a subset by six capitals before its name.
    const name = `DICHVN+${/\w+(?=\.ttf)/.exec(file)![0]}`
    const embedder = await CustomFontSubsetEmbedder.for(
      unshaped,
      await readFile(installedFile(file)),
      name,
    )
    fonts.set(file, new SubsetFont(embedder, context.nextRef()))
  }
  const byFace = new Map(faces.map((face) => [face, fonts.get(fileOf(face))!]))
  return { fontFor: (face) => byFace.get(face)!, fonts: [...fonts.values()] }
}
