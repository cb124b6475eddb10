import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { NewerDatabase, openDatabase } from '../../src/core/store/database.ts'
import { HistoryFile } from '../../src/core/store/history-file.ts'
import { addEntry, searchHistory } from '../../src/core/store/history.ts'
import { migrations } from '../../src/core/store/migrations.ts'
import { scratchPath, skipBelowNode22 } from './sqlite.ts'

skipBelowNode22()

const notes = 'CREATE TABLE notes (text TEXT)'
const count = (database) => searchHistory(database, { query: 'river' }).hits.length

function seeded() {
  const path = scratchPath()
  const database = openDatabase(path)
  addEntry(database, { kind: 'typed', source: 'river', translation: 'sông' })
  database.close()
  return path
}

test('runs only the migrations that a database lacks, and keeps its entries', () => {
  const database = openDatabase(seeded(), [...migrations, notes])
  expect(database.prepare('SELECT * FROM notes').all()).toEqual([])
  expect(count(database)).toBe(1)
  database.close()
})

test('a migration that fails changes nothing', () => {
  const path = seeded()
  const before = readFileSync(path)
  expect(() => openDatabase(path, [...migrations, notes, 'NONSENSE'])).toThrow(/syntax/)
  expect(readFileSync(path).equals(before)).toBe(true)
})

test('refuses a newer database and leaves it untouched', () => {
  const path = seeded()
  openDatabase(path, [...migrations, notes]).close()
  const before = readFileSync(path)
  expect(() => new HistoryFile(path, expect.unreachable).use(count)).toThrow(NewerDatabase)
  expect(readFileSync(path).equals(before)).toBe(true)
})

test.each([
  ['is not a database', (bytes) => bytes.fill('x')],
  ['is cut short', (bytes) => bytes.subarray(0, 6000)],
  ['is damaged past its schema', (bytes) => bytes.fill('x', 4096)],
])('sets aside a file that %s, and starts afresh', (_, damage) => {
  const path = seeded()
  const damaged = damage(readFileSync(path))
  writeFileSync(path, damaged)
  const setAside = []
  const file = new HistoryFile(path, (aside) => setAside.push(readFileSync(aside)))
  expect(file.use(count)).toBe(0)
  expect(setAside.map((bytes) => bytes.equals(damaged))).toEqual([true])
  file.close()
})
