import { type Range, shift, slice } from '../../text/range.ts'
import { type Edit, splice } from '../../text/splice.ts'
import { decodeText } from '../decode-text.ts'
import type { Format } from '../format.ts'
import { type Draft, draft, toDocument } from '../inline/draft.ts'
import type { Markup } from '../inline/prose.ts'
import { joinPieces, toPieces } from '../inline/write-prose.ts'
import { escapeCueText } from './cue-text.ts'
import { type Cue, findDialect, readCues } from './cues.ts'
import { joinUnits, shareOut } from './share-out.ts'
import { findSpeeches, type Part } from './speeches.ts'
import { linesNeeded, wrap } from './wrap.ts'

/** SubRip, WebVTT and SubStation Alpha. */
export const subtitles: Format = {
  read(bytes) {
    // Some players take a file for UTF-8 only by its byte order mark.
    const mark = bytes[0]! >= 0xef ? '\ufeff' : ''
    const text = readSubtitles(decodeText(bytes))
    return Promise.resolve(toDocument(text, (written) => Buffer.from(mark + written)))
  },
}

function readSubtitles(source: string): Draft {
  const dialect = findDialect(source)
  const newline = dialect === 'ass' ? '\\N' : (/\r\n?|\n/.exec(source)?.[0] ?? '\n')
  const copy = (range: Range): string => slice(source, range)
  const speeches = findSpeeches(source, readCues(source, dialect), dialect).map((parts) => ({
    ...parts[0]!.prose,
    parts,
    unit: joinUnits(parts.map(({ prose }) => prose.unit)),
    markup: joinMarkup(parts),
  }))

  return draft(speeches, (changed, bilingual) => {
    const byCue = new Map<Cue, Edit[]>()
    for (const speech of speeches) {
      const translation = changed.get(speech)
      if (!translation) continue
      const { parts, markup } = speech
      shareOut(
        parts.map(({ prose }) => prose.unit),
        translation,
      ).forEach((share, index) => {
        const { cue, prose, shown, forcedBreaks } = parts[index]!
        const besides = Math.max(0, shown.length - prose.unit.text.length)
        // SubStation players wrap lines themselves, to the width of the picture.
        const lines = Math.max(
          forcedBreaks + 1,
          dialect === 'ass' ? 1 : linesNeeded(share.text, besides),
        )
        const wrapped = { ...share, text: wrap(share.text, lines, besides) }
        const lineBreak = forcedBreaks > 0 ? '\\N' : newline
        const pieces = toPieces({ markup, breaks: [] }, wrapped, { copy, lineBreak, bilingual })
        const dots = index < parts.length - 1 ? (/(\.{3}|…)$/.exec(shown)?.[0] ?? '') : ''
        const text = joinPieces(pieces, (words) => escapeCueText(words, dialect))
        const edit = { ...shift(prose, -cue.start), text: text.endsWith(dots) ? text : text + dots }
        if (!byCue.get(cue)?.push(edit)) byCue.set(cue, [edit])
      })
    }

    const between = dialect === 'ass' ? '\\N{\\r}' : newline
    const edits = Array.from(byCue, ([cue, inside]) => {
      const text = splice(copy(cue), inside)
      return { ...cue, text: bilingual ? copy(cue) + between + text : text }
    })
    return splice(source, edits)
  })
}

/** In step with the ids of `joinUnits`, where each joint has one. */
function joinMarkup(parts: readonly Part[]): Markup[] {
  const joint = { open: { start: 0, end: 0 } }
  return parts.flatMap(({ prose }) => [...prose.markup, joint])
}
