import type { Database, Statement } from 'better-sqlite3'

const statements = new WeakMap<Database, Map<string, unknown>>()

/**
 * A statement that is compiled once for each connection. V8 cannot see what a discarded one holds
 * in SQLite, so it lets tens of megabytes of them pile up. Not for `iterate`, which keeps it busy.
 */
export function prepared<Parameters extends unknown[] = unknown[], Row = unknown>(
  database: Database,
  sql: string,
): Statement<Parameters, Row> {
  const known = statements.get(database) ?? new Map<string, unknown>()
  statements.set(database, known)
  if (!known.has(sql)) known.set(sql, database.prepare(sql))
  return known.get(sql) as Statement<Parameters, Row>
}
