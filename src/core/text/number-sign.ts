import { BLANK } from './protected-spans.ts'
import { matchRanges, type Range } from './range.ts'
import { wordSet } from './words.ts'

// `No.` is a denial, or short for "number". Only what stands around it tells which.

/** The start of `12` or `INV-12`, or a last blank that is left for one. */
export const NUMBER_OR_BLANK = String.raw`(?:[A-Z/-]*\d|${BLANK}[_.…]*$)`
const NUMBERED = wordSet(`
  account batch card contract document employee fax id invoice item lot mobile model order page part
  passport phone po policy receipt ref reference room serial student tel voucher`)
const BEFORE_VALUE = new RegExp(`^N[oO]\\. ?${NUMBER_OR_BLANK}`)

/** Where a sentence has it for "number": `No. 12`, `No.:`, `no. of pages`, `Invoice No.` */
export function numberSigns(text: string): Range[] {
  return matchRanges(text, /\bno\./gi).filter(({ start, end }) => {
    const noun = /(\w+)\.? $/.exec(text.slice(0, start))?.[1] ?? ''
    return (
      BEFORE_VALUE.test(text.slice(start)) ||
      /^(?: ?:| of (?!course))/i.test(text.slice(end)) ||
      NUMBERED.has(noun.toLowerCase())
    )
  })
}

const CELL_EDGE = /[\t\r\n|]+/
const LONE = /(?<=(?:^|[\t\r\n|]) {0,9})N[oO]\.(?= {0,9}(?:[\t\r\n|]|$))/g
/** Short, and with no stop but that of `Qty.` or `Part No.` */
const HEADER = /^\p{Lu}.{0,40}(?<![.!?,…])$|^(?:Qty|QTY|Ref|REF)\.$| N[oO]\.$/u

/**
 * For each of a document's texts, where `No.` heads a column. It does if other headers, or one and
 * the first row's number, follow it each time that it fills a cell, and no cell answers `Yes.`
 */
export function numberHeaders(texts: readonly string[]): Range[][] {
  const found = texts.map((text) => matchRanges(text, LONE))
  if (found.every((ranges) => ranges.length === 0)) return found
  const cells = texts.flatMap((text) => text.split(CELL_EDGE).flatMap((cell) => cell.trim() || []))
  const heads = (i: number): boolean => {
    const [next = '', last = ''] = cells.slice(i + 1, i + 3)
    const answers = cells[i - 1]?.endsWith('?')
    return !answers && HEADER.test(next) && (HEADER.test(last) || /^0?1\.?$/.test(last))
  }
  const isHeader = cells.every((cell, i) =>
    /^N[oO]\.$/.test(cell) ? heads(i) : !/^yes\.$/i.test(cell),
  )
  return isHeader ? found : found.map(() => [])
}
