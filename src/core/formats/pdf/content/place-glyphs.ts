import { compose, grow, height, holds, width, type Matrix } from '../geometry.ts'
import { centreOf, type Glyph } from '../glyph.ts'
import { nameEntry } from '../objects.ts'
import { itemsOf, type Font, type FontBook } from './font-book.ts'
import type { Character } from './glyph-probe.ts'
import { black } from './graphics-state.ts'
import type { Drawing, Show } from './drawing.ts'
import type { Span } from './span.ts'

export interface PlacedGlyph {
  readonly glyph: Glyph
  /**
   * - `unseen`: invisible or covered, as the text under a scan is.
   * - `absent`: clipped away or switched off.
   * - `garbled`: its font does not say which letter it is.
   */
  readonly status: 'plain' | 'unseen' | 'absent' | 'garbled'
  readonly show: Show
  /** Its index among the show's items, and the adjustment that moves the pen as far as it does. */
  readonly item: number
  readonly skip: number
}

/** TeX's T1 encoding, which bitmap fonts use without saying so. */
const texCodes: Readonly<Record<number, string>> = {
  16: '“', 17: '”', 21: '–', 22: '—', 27: 'ff', 28: 'fi', 29: 'fl', 30: 'ffi', 31: 'ffl',
  11: 'ff', 12: 'fi', 13: 'fl', 14: 'ffi', 15: 'ffl',
} // prettier-ignore

/** Every glyph of a page, in the order drawn. The book must know the page's fonts. */
export function placeGlyphs({ shows, shapes }: Drawing, book: FontBook): PlacedGlyph[] {
  const glyphs: PlacedGlyph[] = []
  const covers = shapes.flatMap(({ opaque, box }, order) =>
    opaque && Math.min(width(box), height(box)) > 4 ? { box, order } : [],
  )
  const spelled = new Set<Span>()
  let line: Matrix | undefined
  let pen = 0
  let count = 0

  for (const show of shows) {
    const { state } = show
    const font = state.font && book.get(state.font)
    if (show.line !== line) [line, pen] = [show.line, 0]
    if (!font?.face || state.fontSize === 0) continue
    const { fontSize, stretch, renderMode } = state
    const size = fontSize * font.em
    const toPage = compose(line, state.matrix)

    const paint = renderMode % 4 === 1 ? state.stroke : state.fill
    const slanted =
      Math.abs(toPage[0] * toPage[2] + toPage[1] * toPage[3]) >
      0.1 * (toPage[0] ** 2 + toPage[1] ** 2)
    const { family, bold, italic } = font.face
    // Programs imitate bold by stroking the letters, and italics by leaning them.
    const isImitated = renderMode === 2 || slanted
    const face = isImitated
      ? { family, bold: bold || renderMode === 2, italic: italic || slanted }
      : font.face
    const later = covers.filter(({ order }) => order >= show.shapesBefore)
    const span = show.spans.findLast(({ actualText }) => actualText && actualText.length <= 8)
    const clip = grow(state.clip, 1)
    const isFlat =
      Math.abs((toPage[0] * toPage[3] - toPage[1] * toPage[2]) * size * size * stretch) < 1e-4

    const items = itemsOf(show, font)
    // Ghostscript spaces out the two or three letters around a gap between words, to make the gap.
    const tracking = items.length > 4 ? state.characterSpacing / size : 0

    for (const [item, code] of items.entries()) {
      if (typeof code === 'number') {
        pen -= (code / 1000) * fontSize * stretch
        continue
      }
      const character = font.characters.get(code)!
      const spacing = state.characterSpacing + (code === ' ' ? state.wordSpacing : 0)
      const step = character.advance * fontSize + spacing
      const spelling = span ? (spelled.has(span) ? '' : span.actualText) : spell(character, font)
      if (span) spelled.add(span)
      const glyph: Glyph = {
        text: spelling ?? '\ufffd',
        matrix: compose([size * stretch, 0, 0, size, pen, state.rise], toPage),
        advance: character.advance / font.em,
        tracking,
        ascent: character.ascent / font.em,
        descent: character.descent / font.em,
        face,
        paint: paint.components.length ? paint : { ...black, alpha: paint.alpha },
        drawn: { id: spelling === ' ' ? undefined : count++, font: font.dict, code, em: font.em },
      }
      const [x, y] = centreOf(glyph)
      let status: PlacedGlyph['status'] = spelling === undefined ? 'garbled' : 'plain'
      if (renderMode % 4 === 3 || paint.alpha === 0 || later.some(({ box }) => holds(box, x, y)))
        status = 'unseen'
      if (isFlat || !holds(clip, x, y) || show.spans.some(({ hidden }) => hidden)) status = 'absent'
      glyphs.push({ glyph, status, show, item, skip: (-1000 * step) / fontSize })
      pen += step * stretch
    }
  }
  return glyphs
}

/** The letters that a glyph stands for, if they are known. */
function spell({ text, mapped }: Character, font: Font): string | undefined {
  // The font of Tesseract's text layers uses Unicode itself for its codes.
  if (!mapped && nameEntry(font.dict, 'BaseFont') !== 'GlyphLessFont') {
    // A simple font's codes are nearly always ASCII. Those of a composite font never are.
    const subtype = nameEntry(font.dict, 'Subtype')
    const tex = subtype === 'Type3' ? texCodes[text.charCodeAt(0)] : undefined
    if (tex ?? subtype === 'Type0') return tex
  }
  if (text.length === 1 && text >= ' ' && text <= '~') return text
  if (/^\s+$/.test(text)) return ' '
  if (/[\p{Cc}\p{Cs}\p{Cn}\ufffd]/u.test(text)) return undefined
  return text
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
    .replace('\u00ad', '-')
}
