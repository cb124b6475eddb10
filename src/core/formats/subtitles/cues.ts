import { Problem } from '../../problem.ts'
import type { Range } from '../../text/range.ts'

export type Dialect = 'srt' | 'vtt' | 'ass'

/** The range is that of the cue's text. Times are in seconds. */
export interface Cue extends Range {
  readonly from: number
  readonly to: number
  /** A sentence goes on only in a cue with the same speaker, style and layer. */
  readonly voice: string
}

/** By the contents, since subtitle sites often give one dialect the extension of another. */
export function findDialect(source: string): Dialect {
  if (/^\s*WEBVTT/.test(source)) return 'vtt'
  return /^\[Events\]/im.test(source) || /^\s*\[Script Info\]/i.test(source) ? 'ass' : 'srt'
}

export function readCues(source: string, dialect: Dialect): Cue[] {
  const cues = dialect === 'ass' ? readEvents(source) : readTimedBlocks(source, dialect)
  if (cues.length === 0 && dialect === 'srt') {
    throw new Problem(
      'misnamed',
      'It has no timed cues, so it is not a subtitle file. If it is plain text, rename it to end in .txt.',
    )
  }
  return cues
}

const timing = /^[ \t]*(\d[\d:.,]*)[ \t]*--?>[ \t]*(\d+:\d[\d:.,]*).*(?:\r\n?|\n|$)/gm

function readTimedBlocks(source: string, dialect: Dialect): Cue[] {
  const timings = [...source.matchAll(timing)]
  if (/[\r\n]\d+:\d\d[:.,][\d:., ]*-[-> \d]*\s*$/.test(source.slice(-80))) throw cutShort()
  return timings.map((match, index) => {
    const start = match.index + match[0].length
    const next = timings[index + 1]
    let text = source.slice(start, next?.index)
    // WebVTT ends a cue at an empty line. SubRip files have them inside cues, and lack them between.
    const blank = dialect === 'vtt' ? text.search(/(^|\r?\n)\r?\n|\r\r/) : -1
    if (blank >= 0) text = text.slice(0, blank)
    else if (next) text = text.replace(/(^|[\r\n])[ \t\ufeff]*\d+[ \t]*[\r\n]+$/, '')
    else if (/(\n\r?\n|\r\r)\d+[\r\n]+\d[\d:,. ]*$/.test(text)) throw cutShort()
    const voice = /<v[ .][^>]*>/.exec(text)?.[0] ?? ''
    const end = start + text.trimEnd().length
    return { start, end, from: seconds(match[1]), to: seconds(match[2]), voice }
  })
}

const usualFields = 'Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text'

function readEvents(source: string): Cue[] {
  const section = source.search(/^\[Events\]/im)
  if (section < 0) throw cutShort()
  const format = /^Format:(.*Text)/im.exec(source.slice(section))?.[1] ?? usualFields
  const names = format.split(',').map((name) => name.trim().toLowerCase())

  return Array.from(
    source.matchAll(/^[ \t]*Dialogue:(.*)/gim),
    ({ 0: line, 1: rest = '', index }) => {
      const values = rest.split(',')
      if (values.length < names.length) throw cutShort()
      const value = (name: string): string | undefined => values[names.indexOf(name)]
      const end = index + line.length
      return {
        start: end - values.slice(names.length - 1).join().length,
        end,
        from: seconds(value('start')),
        to: seconds(value('end')),
        voice: ['layer', 'style', 'name'].map(value).join(),
      }
    },
  )
}

function seconds(time = ''): number {
  const parts = time.replace(',', '.').split(':')
  return parts.reduce((total, part) => total * 60 + Number(part), 0)
}

function cutShort(): Problem {
  return new Problem(
    'damaged',
    'It is damaged or cut short in the middle of a cue. Download or save it again.',
  )
}
