import type { Database } from 'better-sqlite3'
import { type Stringifier, stringify } from 'csv-stringify'
import { Readable } from 'node:stream'
import { writeWhole } from '../write-whole.ts'
import { findEntries } from './find-entries.ts'
import type { Cursor, Entry, Search } from './history-entry.ts'
import { getEntry } from './history.ts'

const columns = ['time', 'kind', 'favourite', 'file', 'english', 'vietnamese']

/** Excel's cells hold 32,767 UTF-16 units, and it reads what is left over as new, unquoted rows. */
const cellful = /[^]{1,10000}/gu

/** Where lists are separated by semicolons, as in Vietnam, Excel starts cells inside our quotes. */
const innerFormula = /(?<=[;\t\r\n])(?="* *(?:=|[-+@][^;\t\r\n]*[(|]))/g

/** Writes every entry that the search finds. No cell can be read as a formula. */
export async function exportHistory(
  database: Database,
  search: Search,
  path: string,
): Promise<void> {
  const csv = Readable.from(allRows(database, search)).compose<Stringifier>(
    stringify({
      columns,
      header: true,
      bom: true,
      quoted: true,
      escape_formulas: true,
      record_delimiter: 'windows',
    }),
  )
  await writeWhole(path, csv, { replace: true })
}

function* allRows(database: Database, search: Search): Generator<string[]> {
  let cursor: Cursor | undefined
  do {
    const { ids, next } = findEntries(database, search, 5000, cursor)
    for (const id of ids) {
      const entry = getEntry(database, id)
      if (entry) yield* rows(entry)
    }
    cursor = next
  } while (cursor)
}

/** A long document goes on over as many rows as it needs. */
function rows(entry: Entry): string[][] {
  const sources = entry.source.match(cellful) ?? []
  const translations = entry.translation.match(cellful) ?? []
  const about = [new Date(entry.id).toISOString(), entry.kind, entry.favourite ? 'yes' : 'no']
  return Array.from({ length: Math.max(1, sources.length, translations.length) }, (_, part) =>
    [...about, entry.name, sources[part] ?? '', translations[part] ?? ''].map((cell) =>
      cell.replace(innerFormula, "'"),
    ),
  )
}
