import { limits } from '../limits.ts'
import { interleave } from '../text/interleave.ts'
import { matchRanges, slice } from '../text/range.ts'
import { splice } from '../text/splice.ts'
import { unwrap } from '../text/unwrap.ts'
import { decodeText } from './decode-text.ts'
import type { Format } from './format.ts'
import { checkMatches } from './size.ts'

/** A unit is a line, once hard-wrapped lines are rejoined. */
export const plainText: Format = {
  read(bytes, { lines: keepsLines } = {}) {
    const typed = decodeText(bytes)
    checkMatches(typed, /\r\n?|\n/g, limits.lines, 'lines')
    const text = keepsLines ? typed : unwrap(typed)
    const lines = matchRanges(text, /[^\r\n]+/g).filter((line) => /\S/.test(slice(text, line)))
    return Promise.resolve({
      units: lines.map((line) => ({ text: slice(text, line), marks: [] })),
      write(translations, { bilingual } = {}) {
        const result = splice(
          text,
          lines.map((line, i) => ({ ...line, text: translations[i]!.text })),
        )
        return Promise.resolve(Buffer.from(bilingual ? interleave(text, result) : result))
      },
    })
  },
}
