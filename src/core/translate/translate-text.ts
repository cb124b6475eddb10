import { unwrap } from '../text/unwrap.ts'
import type { TranslateOptions, Translation } from './translation.ts'
import type { Translator } from './translator.ts'

export interface TextOptions extends TranslateOptions {
  /** Each line stands alone: none is joined to the next. */
  readonly lines?: boolean
}

export interface TextTranslation extends Translation {
  /** The text with its hard-wrapped lines rejoined, which is what the ranges refer to. */
  readonly source: string
}

/** For typed text, the clipboard and standard input. */
export async function translateText(
  translator: Translator,
  text: string,
  options: TextOptions = {},
): Promise<TextTranslation> {
  const source = options.lines ? text : unwrap(text)
  const [translation] = await translator.translate([{ text: source }], options)
  return { ...translation!, source }
}
