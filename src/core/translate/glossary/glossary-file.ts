import { stringify } from 'csv-stringify/sync'
import { Problem } from '../../problem.ts'
import { isVietnamese } from '../../text/language.ts'
import { hasLetters } from '../../text/words.ts'
import { type Term, termKey } from './glossary.ts'
import { readTables, type Table } from './table.ts'

const ENGLISH_HEADING =
  /^(?:en(?:[-_]\w\w)?|eng|src|from|terms?|words?|phrases?|từ|thuật ngữ)$|^(?:english|source|original)(?:[ _]\(?(?:term|word|text|phrase|en)s?\)?)?$|tiếng anh|\(en(?:glish)?\)|^(?:từ |thuật ngữ )?(?:gốc|nguồn)$/i
const VIETNAMESE_HEADING =
  /^(?:vi(?:[-_]vn)?|vie|vn|tgt|to|meaning|nghĩa|dịch|đích)$|^(?:vietnamese|target|translation)(?:[ _]\(?(?:term|word|text|phrase|translation|vi)s?\)?)?$|tiếng việt|\(vi(?:etnamese)?\)|bản dịch/i
const TITLE = /glossary|terminology|vocabulary|\bterms\b|thuật ngữ|từ vựng|^#|(?:\S+ ){4}/i
const HEAD_ROWS = 10
const MOST_CONFLICTS_NAMED = 5

interface Layout {
  readonly firstRow: number
  readonly english: number
  readonly vietnamese: number
}

function layoutByHeadings(table: Table): Layout | undefined {
  for (const [row, cells] of table.slice(0, HEAD_ROWS).entries()) {
    const english = cells.findIndex((cell) => ENGLISH_HEADING.test(cell))
    const vietnamese = cells.findIndex((cell, i) => i !== english && VIETNAMESE_HEADING.test(cell))
    const isAlone =
      cells.filter(Boolean).length === 1 &&
      table.every((others) => others.filter(Boolean).length < 2)
    if (english >= 0 && (vietnamese >= 0 || isAlone))
      return { firstRow: row + 1, english, vietnamese }
  }
  return undefined
}

/** The first two columns that hold words, in the order that their languages show. */
function layoutByContent(table: Table): Layout {
  const sample = table.slice(0, 500)
  const share = (column: number, test: (cell: string) => boolean): number =>
    sample.filter((row) => test(row[column] ?? '')).length
  const width = Math.max(0, ...sample.map((row) => row.length))
  const columns = Array.from({ length: width }, (_, column) => column)
  const [first = 0, second = -1] = columns.filter(
    (column) => share(column, hasLetters) > share(column, (cell) => /^\d+\.?$/.test(cell)),
  )
  const isReversed = share(first, isVietnamese) > share(second, isVietnamese) && second >= 0
  // A lone cell at the top is a title if it says so or stands apart. Otherwise it is a name to keep.
  const isTitle = (row: string[], i: number): boolean =>
    row.filter(Boolean).length < 2 &&
    (TITLE.test(row.join('')) ||
      !row.some(Boolean) ||
      (second >= 0 && !table[i + 1]?.some(Boolean)))
  const firstRow = table.findIndex((row, i) => !isTitle(row, i))
  return {
    firstRow: firstRow < 0 ? table.length : firstRow,
    english: isReversed ? second : first,
    vietnamese: isReversed ? first : second,
  }
}

/** Reads CSV, TSV or xlsx. A term with no translation is kept in English. */
export async function readGlossary(bytes: Uint8Array, extension: string): Promise<Term[]> {
  const tables = await readTables(bytes, extension)
  const headed = tables.map(layoutByHeadings)
  const seen = new Map<string, { term: Term; place: string }>()
  const conflicts: string[] = []
  tables.forEach((table, sheet) => {
    // Beside sheets with headings, one without is notes.
    if (!headed[sheet] && headed.some(Boolean)) return
    const layout = headed[sheet] ?? layoutByContent(table)
    for (let row = layout.firstRow; row < table.length; row++) {
      const [english = '', vietnamese = ''] = [
        table[row]![layout.english],
        table[row]![layout.vietnamese],
      ]
      if (
        !hasLetters(english) ||
        (ENGLISH_HEADING.test(english) && VIETNAMESE_HEADING.test(vietnamese))
      )
        continue
      const place = `row ${row + 1}${tables.length > 1 ? ` of sheet ${sheet + 1}` : ''}`
      const earlier = seen.get(termKey(english))
      if (!earlier) seen.set(termKey(english), { term: { english, vietnamese }, place })
      else if (earlier.term.vietnamese.toLowerCase() !== vietnamese.toLowerCase()) {
        conflicts.push(
          `"${english}" is "${earlier.term.vietnamese}" in ${earlier.place} but "${vietnamese}" in ${place}`,
        )
      }
    }
  })
  if (conflicts.length > 0) {
    const more =
      conflicts.length > MOST_CONFLICTS_NAMED
        ? `; and ${conflicts.length - MOST_CONFLICTS_NAMED} more`
        : ''
    throw new Problem(
      'conflict',
      `${conflicts.slice(0, MOST_CONFLICTS_NAMED).join('; ')}${more}. Keep one of each.`,
    )
  }
  if (seen.size === 0)
    throw new Problem(
      'no-text',
      'It holds no terms. Put English in one column and Vietnamese in the next.',
    )
  return Array.from(seen.values(), ({ term }) => term)
}

/** CSV that Excel opens with its accents, and in which no cell is a formula. */
export function writeGlossary(terms: readonly Term[]): string {
  const rows = [
    ['English', 'Vietnamese'],
    ...terms.map(({ english, vietnamese }) => [english, vietnamese]),
  ]
  return stringify(rows, {
    bom: true,
    quoted: true,
    escape_formulas: true,
    record_delimiter: 'windows',
  })
}
