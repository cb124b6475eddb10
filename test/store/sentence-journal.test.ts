import { statSync, truncateSync } from 'node:fs'
import { expect, test } from 'vitest'
import { SentenceJournal } from '../../src/core/store/sentence-journal.ts'
import { scratchPath } from './sqlite.ts'

test('keeps sentences between runs, and loses only the line that a crash tore', () => {
  const path = scratchPath('job.journal')
  const first = new SentenceJournal(path)
  first.set('one\nline', '"một"')
  first.set('two', '"hai"')
  first.close()
  truncateSync(path, statSync(path).size - 3)

  const second = new SentenceJournal(path)
  second.set('three', '"ba"')
  second.close()

  const third = new SentenceJournal(path)
  const kept = ['one\nline', 'two', 'three'].map((key) => third.get(key))
  third.close()
  expect(kept).toEqual(['"một"', undefined, '"ba"'])
})
