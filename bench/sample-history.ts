import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { openDatabase } from '../src/core/store/database.ts'
import { historyMigrations } from '../src/core/store/history-migrations.ts'
import { rebuildIndexes } from '../src/core/store/history.ts'

export const entries = 500_000

/** A fixed sequence of numbers from 0 to 1, so that every run measures the same work. */
export function seededRandom(): () => number {
  let state = 2027
  return () => (state = (state * 48271) % 2147483647) / 2147483647
}

export function readPairs(dataFolder: string): [english: string[], vietnamese: string[]] {
  const lines = (language: string): string[] =>
    ['flores-dev', 'tst2012', 'tst2013'].flatMap((set) =>
      readFileSync(join(dataFolder, 'mt', `${set}.${language}`), 'utf8')
        .trim()
        .split('\n'),
    )
  return [lines('en'), lines('vi')]
}

/** Five years of entries, drawn from real sentence pairs. The file is made once and then reused. */
export function sampleHistory(dataFolder: string): string {
  const path = join(tmpdir(), 'dich-bench/history.db')
  if (existsSync(path)) return path
  mkdirSync(dirname(path), { recursive: true })
  rmSync(`${path}.part`, { force: true })
  const [english, vietnamese] = readPairs(dataFolder)
  const random = seededRandom()
  const step = Math.floor((5 * 365 * 86_400_000) / entries)
  const start = Date.now() - entries * step
  const database = openDatabase(`${path}.part`, historyMigrations)
  const insert = database.prepare(`INSERT INTO history VALUES (?, ?, ?, '', '', ?, ?)`)
  database.transaction(() => {
    for (let index = 0; index < entries; index++) {
      const line = Math.floor(random() * english.length)
      const kind = random() < 0.001 ? 'document' : random() < 0.5 ? 'typed' : 'clipboard'
      insert.run(
        start + index * step,
        kind,
        Number(random() < 0.001),
        english[line],
        vietnamese[line],
      )
    }
    rebuildIndexes(database)
  })()
  database.close()
  renameSync(`${path}.part`, path)
  return path
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]!
}
