import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import * as history from '../../src/core/store/history.ts'
import { freshDatabase, skipBelowNode22 } from './sqlite.ts'

skipBelowNode22()

const secret = { kind: 'typed', source: 'The code is zqxjkvw.', translation: 'Mã là wvkjxqz.' }

/** The index shares word beginnings, so this looks for the words' ends. */
function onDisk(database) {
  const folder = dirname(database.name)
  return readdirSync(folder).some((name) =>
    /xjkvw|kjxqz/.test(readFileSync(join(folder, name), 'latin1')),
  )
}

function withSecret(others) {
  const database = freshDatabase()
  history.addEntry(database, { ...secret, id: 1 })
  database.transaction(() => {
    for (let id = 2; id < others + 2; id++)
      history.addEntry(database, { id, kind: 'typed', source: `Crate ${id}`, translation: 'Thùng' })
  })()
  expect(onDisk(database)).toBe(true)
  return database
}

test.each([
  ['deleting', 300, (database) => history.removeEntry(database, 1)],
  [
    'rewriting',
    300,
    (database) => history.changeEntry(database, 1, { source: 'a', translation: 'b' }),
  ],
  ['expiring a few entries', 300, (database) => history.expireEntries(database, 10)],
  ['expiring many entries', 1200, (database) => history.expireEntries(database, 1100)],
  ['clearing', 300, history.clearHistory],
])('%s leaves no trace in the file or its indexes', (_, others, erase) => {
  const database = withSecret(others)
  erase(database)
  expect(onDisk(database)).toBe(false)
  for (const index of ['plain_words', 'accented_words'])
    database.exec(`INSERT INTO ${index} (${index}, rank) VALUES ('integrity-check', 1)`)
})

test('adding a removed entry puts it back where it was', () => {
  const database = withSecret(3)
  history.changeEntry(database, 3, { favourite: true })
  const before = history.searchHistory(database, { query: 'crate' })
  history.addEntry(database, history.removeEntry(database, 3))
  expect(history.searchHistory(database, { query: 'crate' })).toEqual(before)
})

test('favourites outlast the age limit', () => {
  const database = withSecret(3)
  history.changeEntry(database, 2, { favourite: true })
  history.expireEntries(database, 4)
  expect(history.searchHistory(database, { query: '' }).hits.map(({ id }) => id)).toEqual([4, 2])
})

test('entries made in the same millisecond are all kept', () => {
  const database = freshDatabase()
  expect([1, 2, 3].map(() => history.addEntry(database, { ...secret, id: 7 }))).toEqual([7, 8, 9])
})
