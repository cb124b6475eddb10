import fc from 'fast-check'
import { expect, test } from 'vitest'
import { addEntry, changeEntry, searchHistory } from '../../src/core/store/history.ts'
import { slice } from '../../src/core/text/range.ts'
import { freshDatabase, skipBelowNode22 } from './sqlite.ts'

skipBelowNode22()

function holding(...translations) {
  const database = freshDatabase()
  database.transaction(() => {
    for (const [index, translation] of translations.entries())
      addEntry(database, { id: index + 1, kind: 'typed', source: '', translation })
  })()
  const find = (query, filters = {}) =>
    searchHistory(database, { query, ...filters }).hits.map((hit) => hit.translation.text)
  return { database, find }
}

test('finds words with or without their accents, and the very word first', () => {
  const { find } = holding('đường', 'dương', 'hòa', 'hoa', 'Đường')
  expect(find('duong')).toEqual(['Đường', 'dương', 'đường'])
  expect(find('đường')).toEqual(['Đường', 'đường', 'dương'])
  expect(find('dương')).toEqual(['dương', 'Đường', 'đường'])
  expect(find('đường'.normalize('NFD'))).toEqual(find('đường'))
})

test('takes a tone on either vowel as the same word', () => {
  const { find } = holding('hòa', 'hoa')
  expect(find('hoà')).toEqual(['hòa', 'hoa'])
})

test('finds every Vietnamese letter by its plain one', () => {
  const letters = [...'aăâeêioôơuưy'].flatMap((vowel) =>
    ['', ...'\u0300\u0301\u0303\u0309\u0323'].map((tone) => (vowel + tone).normalize('NFC')),
  )
  const { find } = holding(
    ...letters.flatMap((letter) => [`x${letter}`, `z${letter.toUpperCase()}`]),
  )
  for (const letter of letters) {
    const plain = letter.normalize('NFD')[0]
    expect(find(`x${plain}`)).toContain(`x${letter}`)
    expect(find(`z${plain}`)).toContain(`z${letter.toUpperCase()}`)
  }
})

test('matches the starts of words in any order, and a quoted phrase as it stands', () => {
  const { find } = holding('the river is rising', 'rising river', 'driver')
  expect(find('riv ris')).toEqual(['rising river', 'the river is rising'])
  expect(find('"rising river"')).toEqual(['rising river'])
  expect(find('“is ris')).toEqual(['the river is rising'])
  expect(find('"riv"')).toEqual([])
  expect(find('???')).toEqual([])
})

test('marks the matches, and shows a long text from near the first one', () => {
  const { database } = holding(`${'mưa rơi '.repeat(500)}trên Đường Láng`)
  const [{ translation }] = searchHistory(database, { query: 'duong la' }).hits
  expect(translation.text).toMatch(/^….{0,50}trên Đường Láng$/)
  expect(translation.matches.map((match) => slice(translation.text, match))).toEqual([
    'Đường',
    'Lá',
  ])
})

test.each(['', 'sông'])('filters by kind, favourite and date when searching for "%s"', (query) => {
  const { database, find } = holding('sông 1', 'sông 2', 'sông 3')
  changeEntry(database, 1, { favourite: true })
  changeEntry(database, 2, { kind: 'clipboard' })
  expect(find(query, { favourite: true })).toEqual(['sông 1'])
  expect(find(query, { kind: 'typed' })).toEqual(['sông 3', 'sông 1'])
  expect(find(query, { kind: 'typed', since: 2 })).toEqual(['sông 3'])
  expect(find('favourite')).toEqual([])
})

test('pages through every match once', () => {
  const { database } = holding(...Array.from({ length: 240 }, (_, i) => (i % 3 ? 'má' : 'mà')))
  const found = []
  let next
  do {
    const page = searchHistory(database, { query: 'mà' }, next)
    found.push(...page.hits)
    next = page.next
  } while (next)
  expect(new Set(found.map(({ id }) => id)).size).toBe(240)
  expect(found.map((hit) => hit.translation.text).join('')).toBe('mà'.repeat(80) + 'má'.repeat(160))
})

test('takes any text at all as a search', () => {
  const { find } = holding('a NEAR b', 'tags')
  const syntax = fc.constantFrom(...'"*():^-+{}\\\0\ud800\uE000[] ', 'AND', 'NOT', 'tags:', 'NEAR(')
  const query = fc.array(fc.oneof(syntax, fc.string({ unit: 'binary' }))).map((p) => p.join(''))
  fc.assert(
    fc.property(query, (text) => Array.isArray(find(text))),
    { numRuns: 1000 },
  )
  expect(find('a NEAR( b')).toEqual(['a NEAR b'])
  expect(find('tags '.repeat(100_000))).toEqual(['tags'])
})
