import { decodeText } from '../formats/decode-text.ts'
import { Problem } from '../problem.ts'

/** A file with one segment a line. Line N of every file in a test is the same segment. */
export interface LineFile {
  readonly name: string
  readonly lines: readonly string[]
}

export interface TestSet {
  readonly reference: LineFile
  readonly source?: LineFile
}

/** Only a line feed ends a line, as for sacreBLEU, unless the text has none. */
export function splitLines(text: string): string[] {
  const lines = text.split(text.includes('\n') ? /\r?\n/ : '\r')
  if (lines.at(-1) === '') lines.pop()
  return lines
}

export function readLines(bytes: Uint8Array): string[] {
  const text = decodeText(bytes)
  if (text === '') throw new Problem('empty', 'The file is empty.')
  if (/^%PDF-|^\{\\rtf|\0/.test(text)) {
    throw new Problem('unsupported', 'It is not plain text. Save it as text, one segment a line.')
  }
  return splitLines(text)
}

export const isBlank = (line: string): boolean => line.trim() === ''

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

/** An output may be blank, and scores nothing. A blank source or reference is the wrong file. */
export function checkTestSet({ reference, source }: TestSet, outputs: readonly LineFile[]): void {
  const blank = [reference, source].find((file) => file?.lines.every(isBlank))
  if (blank) throw new Problem('empty', `${blank.name} has only blank lines.`)

  const other = [source ?? [], outputs]
    .flat()
    .find(({ lines }) => lines.length !== reference.lines.length)
  if (!other) return
  const [shorter, longer] =
    other.lines.length < reference.lines.length ? [other, reference] : [reference, other]
  const remedy = longer.lines.slice(shorter.lines.length).every(isBlank)
    ? `${longer.name} ends in blank lines.`
    : 'They must match line for line.'
  throw new Problem(
    'damaged',
    `${other.name} has ${countOf(other.lines.length, 'line')}, but ${reference.name} has ${reference.lines.length}. ${remedy}`,
  )
}
