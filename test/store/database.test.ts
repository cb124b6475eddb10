import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { openDatabase } from '../../src/core/store/database.ts'
import { DatabaseFile } from '../../src/core/store/database-file.ts'
import { addEntry, searchHistory } from '../../src/core/store/history.ts'
import { historyMigrations as migrations } from '../../src/core/store/history-migrations.ts'
import { scratchPath, skipBelowNode22 } from './sqlite.ts'

skipBelowNode22()

const notes = 'CREATE TABLE notes (text TEXT)'
const count = (database) => searchHistory(database, { query: 'river' }).hits.length

function seeded() {
  const path = scratchPath()
  const database = openDatabase(path, migrations)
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

test('only its owner can read a database', () => {
  expect(statSync(seeded()).mode & 0o077).toBe(0)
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
  const troubles = []
  const file = new DatabaseFile(path, migrations, (trouble) => troubles.push(trouble))
  expect(() => file.use(count)).toThrow(/has version 2/)
  expect(file.attempt(count)).toBeUndefined()
  expect(troubles).toEqual(['newer'])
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
  const file = new DatabaseFile(path, migrations, (_, aside) => setAside.push(readFileSync(aside)))
  expect(file.use(count)).toBe(0)
  expect(setAside.map((bytes) => bytes.equals(damaged))).toEqual([true])
  file.close()
})
