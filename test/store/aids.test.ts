import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { aidsMigrations } from '../../src/core/store/aids-migrations.ts'
import { openReader } from '../../src/core/store/aids-reader.ts'
import * as memory from '../../src/core/store/corrections.ts'
import { nearMatches } from '../../src/core/store/near-matches.ts'
import { changeTerms, listTerms, termsStamp } from '../../src/core/store/terms.ts'
import { trackChanges } from '../../src/core/text/differences.ts'
import { sentenceKey } from '../../src/core/text/sentence-key.ts'
import { termKey } from '../../src/core/translate/glossary/glossary.ts'
import { freshDatabase, skipBelowNode22 } from './sqlite.ts'

skipBelowNode22()

const freshAids = () => freshDatabase(aidsMigrations)
const pairs = (table) =>
  Object.entries(table).map(([english, vietnamese]) => ({ english, vietnamese }))
const change = (database, remove, put) => changeTerms(database, { remove, put }, termKey)

test('a term replaces its other spelling, and putting back what went undoes that', () => {
  const database = freshAids()
  const [mine, theirs] = [pairs({ 'follow-up': 'tái khám' }), pairs({ 'Follow up': 'theo dõi' })]
  change(database, [], mine)
  const stamp = termsStamp(database)
  const gone = change(database, [], theirs)
  expect(listTerms(database)).toEqual(theirs)
  expect(termsStamp(database)).not.toBe(stamp)
  change(database, theirs, gone)
  expect(listTerms(database)).toEqual(mine)
})

test('another connection recalls the latest correction, however the sentence is typeset', () => {
  const database = freshAids()
  const reader = openReader(database.name)
  const recall = memory.recaller(reader)
  memory.remember(database, pairs({ "It's late.": 'Muộn rồi.' }))
  memory.remember(database, pairs({ 'It’s  late.': 'Đã khuya.' }))
  expect(recall(sentenceKey("It's late."))).toBe('Đã khuya.')
  reader.close()
  expect(memory.searchCorrections(database, 'muon').found).toEqual([])
  expect(memory.searchCorrections(database, 'da khu')).toMatchObject({ found: [{}], total: 1 })
})

test.each([(database) => memory.forget(database, 'The zebra ran.'), memory.forgetAll])(
  'what is forgotten is gone from the file (%#)',
  (forget) => {
    const database = freshAids()
    memory.remember(database, pairs({ 'The zebra ran.': 'Ngựa vằn chạy.', 'Go.': 'Đi.' }))
    forget(database)
    expect(readFileSync(database.name, 'latin1')).not.toContain('zebra')
  },
)

test('near matches come closest first, with their differences, among many other sentences', () => {
  const database = freshAids()
  const sentence = 'Please send the signed contract by Friday.'
  memory.remember(database, [
    ...pairs({
      'Please send the contract by Monday.': 'far',
      'Please send the signed contract by Monday.': 'near',
      'By Friday the contract, signed, will please them.': 'same words only',
      [sentence]: 'itself',
    }),
    ...Array.from({ length: 4500 }, (_, i) => ({ english: `Send crate ${i}.`, vietnamese: 'x' })),
  ])
  const matches = nearMatches(database, sentence)
  expect(matches.map(({ vietnamese }) => vietnamese)).toEqual(['near', 'far'])
  expect(matches[0].similarity).toBe(7 / 8)
  expect(matches[0].changes.filter(({ kind }) => kind !== 'same')).toEqual([
    { kind: 'del', text: 'Monday' },
    { kind: 'ins', text: 'Friday' },
  ])
})

test('any text may be searched for or matched', () => {
  const database = freshAids()
  memory.remember(database, pairs({ 'Go OR stay.': 'Đi hay ở.' }))
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...`"'*():^ -ađ`, 'OR', 'NEAR') }), (text) => {
      expect(memory.searchCorrections(database, text).total).toBe(1)
      expect(nearMatches(database, text).length).toBeLessThan(2)
    }),
  )
})

test('tracked changes hold both sentences', () => {
  const text = fc.string({ unit: fc.constantFrom('a ', 'b ', 'c', ',', ' ') })
  fc.assert(
    fc.property(text, text, (before, after) => {
      const without = (kind) =>
        trackChanges(before, after)
          .flatMap((part) => (part.kind === kind ? [] : part.text))
          .join('')
      expect(without('del')).toBe(after)
      expect(without('ins').replaceAll(' ', '')).toBe(before.replaceAll(' ', ''))
    }),
  )
})
