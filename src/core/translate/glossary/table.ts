import { parse } from 'csv-parse/sync'
import { stripVTControlCharacters } from 'node:util'
import { openArchive } from '../../formats/archive.ts'
import { decodeText } from '../../formats/decode-text.ts'
import { kindOf } from '../../formats/registry.ts'
import { checkSignature } from '../../formats/signature.ts'
import { Problem } from '../../problem.ts'
import { best } from '../../text/sorted-ranges.ts'

/** Rows of trimmed cells. Empty rows are kept, so that a row's number is the spreadsheet's. */
export type Table = string[][]

const tidy = (cell: string): string =>
  stripVTControlCharacters(cell)
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()

async function readWorkbook(bytes: Uint8Array): Promise<Table[]> {
  const { default: readSheets } = await import('read-excel-file/node')
  const sheets = await readSheets(Buffer.from(bytes))
  return sheets.map(({ data }) => data.map((row) => row.map((cell) => tidy(String(cell ?? '')))))
}

function readDelimited(text: string): Table {
  // Excel's own hint, which it reads and does not show.
  const [hint = '', declared] = /^sep=(.)\r?\n/.exec(text) ?? []
  // A list that was copied from a chat or a README may still have its fence.
  const body = text.slice(hint.length).replace(/^```\w*$/gm, '')
  const lines = text.split(/[\r\n]+/, 500).map((line) => line.replace(/"[^"]*"/g, ''))
  const delimiter =
    declared ??
    best(['\t', ';', ',', '|'], (sign) => lines.filter((line) => line.includes(sign)).length)
  const rows = parse(body, {
    delimiter,
    relax_column_count: true,
    relax_quotes: true,
    ltrim: delimiter !== '\t',
    record_delimiter: ['\r\n', '\n', '\r'],
  })
  // The apostrophe that keeps a spreadsheet from reading a cell as a formula is not part of it.
  return rows.map((row) => row.map((cell) => tidy(cell).replace(/^'(?=[-=+@])/, '')))
}

/** A workbook's sheets, or a CSV or TSV file as one sheet. */
export async function readTables(bytes: Uint8Array, extension: string): Promise<Table[]> {
  checkSignature(bytes, extension)
  const kind = kindOf(extension)?.extensions[0] ?? 'txt'
  const text = kind === 'txt' ? decodeText(bytes) : ''
  const isMarkup = /^\s*<[?!a-z][^>]*>\s*</i.test(text)
  if (isMarkup || (kind !== 'txt' && kind !== 'xlsx'))
    throw new Problem('unsupported', 'A glossary is a table. Save it as .xlsx or .csv.')
  // The library has no limits of its own.
  if (kind === 'xlsx') await openArchive(bytes)
  try {
    return kind === 'xlsx' ? await readWorkbook(bytes) : [readDelimited(text)]
  } catch (cause) {
    throw new Problem('damaged', `It cannot be read as a table: ${(cause as Error).message}.`, {
      cause,
    })
  }
}
