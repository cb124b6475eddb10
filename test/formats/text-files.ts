import { matchRanges, slice } from '../../src/core/text/range.ts'
import { projectMarks } from '../../src/core/translate/project-marks.ts'

export const read = (format, source) => format.read(Buffer.from(source))

export async function textsOf(format, source) {
  return (await read(format, source)).units.map(({ text }) => text)
}

/** The file, with each unit put through `translate`. */
export async function rewrite(format, source, translate = shout, options = {}) {
  const document = await read(format, source)
  return Buffer.from(await document.write(document.units.map(translate), options)).toString()
}

/** Capitals show what was translated, and leave every mark in its place. */
export const shout = (unit) => ({ ...unit, text: unit.text.toUpperCase() })

/** Reverses the words of each line, with an exact alignment. */
export function reverse(unit) {
  const links = []
  let text = unit.text
  for (const line of matchRanges(unit.text, /.+/g)) {
    for (const word of matchRanges(slice(unit.text, line), /\S+/g)) {
      const source = { start: line.start + word.start, end: line.start + word.end }
      const target = { start: line.end - word.end, end: line.end - word.start }
      text = text.slice(0, target.start) + slice(unit.text, source) + text.slice(target.end)
      if (target.start > line.start)
        text = `${text.slice(0, target.start - 1)} ${text.slice(target.start)}`
      links.push({ source, target, weight: 1 })
    }
  }
  const whole = { start: 0, end: text.length }
  return projectMarks(unit, { text, sentences: [{ source: whole, target: whole, links }] })
}

/** Gives every unit the same translation. */
export const always = (text) => (unit) => projectMarks(unit, { text, sentences: [] })
