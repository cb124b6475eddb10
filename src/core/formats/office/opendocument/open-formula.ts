import { type Area, parseArea } from '../cells/area.ts'
import { everySheet } from '../cells/workbook.ts'

const sheetName = String.raw`\$?('(?:[^']|'')+'|[^.':\s]*)`
const address = new RegExp(String.raw`${sheetName}\.([$\w]+)(?::${sheetName}\.([$\w]+))?`)

/** From `$Sheet1.A1:.B2` to `'Sheet1'!A1:B2`. */
export function toReference(text: string): string {
  const [, first = '', from = '', last, to] = address.exec(text) ?? []
  const sheet = last && last !== first ? everySheet : first.replace(/^'(.*)'$/, '$1')
  return (sheet && `'${sheet}'!`) + (to ? `${from}:${to}` : from)
}

/** A formula or a rule's condition, in the syntax that `parseFormula` reads. */
export function toFormula(text: string): string {
  return text
    .replace(/^\w+:=?/, '')
    .replace(
      /"(?:[^"]|"")*"|\[([^\]]*)\]|\b[a-z]+(?:-[a-z]+)+(?=\()/g,
      (all, reference?: string) => {
        if (reference !== undefined) return toReference(reference)
        // Conditions such as `cell-content-is-in-list(…)` only hand on what is in their brackets.
        return all.startsWith('"') ? all : ''
      },
    )
}

export function toArea(text: string): Area | undefined {
  const [, sheet = '', cells = ''] = /^(?:'(.*)'!)?(.*)$/s.exec(toReference(text))!
  return parseArea(cells, sheet.replaceAll("''", "'"))
}
