/** Families with every Vietnamese letter. A weight or width may follow the name. */
const covering = families(`
  Arial, Times New Roman, Courier New, Calibri, Cambria, Candara, Consolas, Constantia, Corbel,
  Aptos, Segoe UI, Tahoma, Verdana, Palatino Linotype, Microsoft Sans Serif, Bahnschrift, Sitka,
  Cascadia, Helvetica, Times, Menlo, SF Pro, Avenir Next, Myriad Pro, Minion Pro,
  Liberation, Carlito, Arimo, Tinos, Cousine, DejaVu Sans, DejaVu Serif, Linux Libertine, Gentium,
  Noto, Roboto, Open Sans, Inter, Montserrat, Nunito, Source Sans, Source Serif, Source Code,
  IBM Plex, Fira Sans, Merriweather, Lora, Playfair Display, EB Garamond, Oswald, Raleway,
  Quicksand, Work Sans, Barlow, Cabin, Mulish, Manrope, Lexend, Be Vietnam, Josefin Sans,
  Comfortaa, Inconsolata, JetBrains Mono, Spectral, Alegreya, Libre Franklin, Dancing Script,
  Pacifico, Lobster, Amatic SC, UTM, UVN, SVN, iCiel`)

/** Cuts of those families that were never given the letters. */
const lacking = families('Arial Narrow, Arial Black, Arial Rounded, Liberation Sans Narrow')

/** Fonts whose letters are pictures. */
export const symbolFont = /^(symbol|(open|star)symbol|wingdings.*|webdings|.*dingbats|marlett)$/i

const monospace = /mono(?!type)|courier|console|typewriter/i
const serif =
  /(?<!sans.?)serif|roman|times|georgia|garamond|antiqua|bookman|schoolbook|century$|baskerville|palatino|perpetua|bodoni|didot|caslon|goudy|rockwell|calisto|caladea|lucida (bright|fax)|mincho|simsun|batang|mingliu/i
const compact = /narrow|cond|gill sans|tw cen|impact/i

/** What a file says of one of its fonts. */
export interface FontFacts {
  readonly coversVietnamese?: boolean
  readonly serif?: boolean
}

/**
 * The font to set Vietnamese in. Where a font lacks `ệ` or `ở`, programs borrow just those letters
 * from another, so one that is not known to have them gives way to a common font of its kind.
 */
export function vietnameseFont(font: string, facts: FontFacts = {}): string {
  if (symbolFont.test(font)) return font
  if (facts.coversVietnamese || (covering.test(font) && !lacking.test(font))) return font
  if (monospace.test(font)) return 'Courier New'
  if (facts.serif || serif.test(font)) return 'Times New Roman'
  return compact.test(font) ? 'Calibri' : 'Arial'
}

/** About how wide a font's text is, beside Arial's. */
export function fontWidth(font: string): number {
  if (/verdana|dejavu|montserrat|black|courier|mono|consolas/i.test(font)) return 1.15
  if (/century gothic|bookman|lucida|open sans|noto/i.test(font)) return 1.07
  return compact.test(font) || /calibri|carlito|times|garamond|perpetua/i.test(font) ? 0.91 : 1
}

function families(list: string): RegExp {
  return new RegExp(`^(${list.trim().split(/,\s*/).join('|')})\\b`, 'i')
}
