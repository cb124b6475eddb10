import { type Range, shift, slice } from '../../text/range.ts'
import { type Edit, splice } from '../../text/splice.ts'
import { decodeText } from '../decode-text.ts'
import type { Format } from '../format.ts'
import { type Draft, draft, toDocument } from '../inline/draft.ts'
import { joinPieces, toPieces } from '../inline/write-prose.ts'
import type { TextUnit } from '../text-unit.ts'
import { escapeCueText } from './cue-text.ts'
import { type Cue, findDialect, readCues } from './cues.ts'
import { handOver, type Joined, joinParts } from './join-parts.ts'
import { shareOut } from './share-out.ts'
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
  const speeches = findSpeeches(source, readCues(source, dialect), dialect).map((parts) => {
    const { start, end } = parts[0]!.prose
    return { start, end, parts, ...joinParts(parts.map(({ prose }) => prose)) }
  })

  function writePart(part: Part, share: TextUnit, { markup }: Joined, bilingual: boolean): string {
    const besides = Math.max(0, part.shown.length - part.prose.unit.text.length)
    // SubStation players wrap lines themselves, to the width of the picture.
    const needed = dialect === 'ass' ? 1 : linesNeeded(share.text, besides)
    const text = wrap(share.text, Math.max(needed, part.forcedBreaks + 1), besides)
    const options = { copy, bilingual, lineBreak: part.forcedBreaks > 0 ? '\\N' : newline }
    const pieces = toPieces({ markup, breaks: [] }, { text, marks: share.marks }, options)
    return joinPieces(pieces, (words) => escapeCueText(words, dialect))
  }

  return draft(speeches, (changed, bilingual) => {
    const byCue = new Map<Cue, Edit[]>()
    for (const speech of speeches) {
      const translation = changed.get(speech)
      if (!translation) continue
      const originals = speech.parts.map(({ prose }) => prose.unit.text)
      const shares = shareOut(
        translation,
        speech.joints,
        originals.map(({ length }) => length),
      )
      speech.parts.forEach((part, index) => {
        const share = shares[index]!
        const isHandedOver = index < speech.joints.length && !handOver.test(share.text)
        const dots = isHandedOver ? (handOver.exec(originals[index]!)?.[0] ?? '') : ''
        const text = writePart(part, { ...share, text: share.text + dots }, speech, bilingual)
        const edit = { ...shift(part.prose, -part.cue.start), text }
        if (!byCue.get(part.cue)?.push(edit)) byCue.set(part.cue, [edit])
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
