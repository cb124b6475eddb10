import { withoutAccents } from '../text/spelling.ts'
import type { Database } from 'better-sqlite3'
import { placeTones } from '../text/spelling.ts'
import type { Cursor, Search } from './history-entry.ts'
import { prepared } from './prepared.ts'
import { hasAccents, matchExpression, parseTerms } from './search-terms.ts'

export interface Found {
  readonly ids: readonly number[]
  readonly next?: Cursor
}

const newest = Number.MAX_SAFE_INTEGER
const tagSign = '\uE000'

/**
 * One page of matches, newest first, with those that have the query's own accents before the rest.
 * Nothing is scored, so a page costs the same however many entries match.
 */
export function findEntries(
  database: Database,
  search: Search,
  size: number,
  cursor?: Cursor,
): Found {
  const terms = parseTerms(search.query)
  const accents = hasAccents(terms)
  const { accented, before } = cursor ?? { accented: accents, before: newest }
  if (terms.length === 0 && /[^\s"“”]/.test(search.query)) return { ids: [] }

  const tags = [search.kind, search.favourite && 'favourite']
    .map((tag) => (tag ? ` AND tags:"${tagSign}${tag}"` : ''))
    .join('')
  const ids = prepared<[object], number>(
    database,
    `${terms.length === 0 ? filtered(search) : matching(accented, accents)}
       AND rowid >= @since AND rowid < @before ORDER BY rowid DESC LIMIT @size`,
  )
    .pluck()
    .all({
      accented: matchExpression(terms, placeTones) + tags,
      plain: matchExpression(terms, withoutAccents) + tags,
      kind: search.kind,
      // Numbers are bound as floats, and FTS5 seeks only to an integer.
      since: BigInt(search.since ?? 0),
      before: BigInt(before),
      size,
    })

  if (ids.length === size) return { ids, next: { accented, before: ids.at(-1)! } }
  if (!accented) return { ids }
  const rest = findEntries(database, search, size - ids.length, { accented: false, before: newest })
  return { ...rest, ids: [...ids, ...rest.ids] }
}

function filtered({ kind, favourite }: Search): string {
  return `SELECT rowid FROM history WHERE ${kind ? 'kind = @kind' : 'true'}
          AND ${favourite ? 'favourite = 1' : 'true'}`
}

function matching(accented: boolean, accents: boolean): string {
  const exact = 'SELECT rowid FROM accented_words WHERE accented_words MATCH @accented'
  const loose = 'SELECT rowid FROM plain_words WHERE plain_words MATCH @plain'
  if (accented) return exact
  return accents ? `${loose} AND rowid NOT IN (${exact} AND rowid >= @since)` : loose
}
