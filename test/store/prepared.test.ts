import { expect, test, vi } from 'vitest'
import * as history from '../../src/core/store/history.ts'
import { freshDatabase, skipBelowNode22 } from './sqlite.ts'

skipBelowNode22()

test('writing and searching the history again compiles no statement', () => {
  const database = freshDatabase()
  const use = (source) => {
    const id = history.addEntry(database, { kind: 'typed', source, translation: 'Thùng' })
    history.changeEntry(database, id, { favourite: true })
    return history.searchHistory(database, { query: source }).hits
  }
  use('crate')
  const prepare = vi.spyOn(database, 'prepare')
  expect(use('barrel')).toHaveLength(1)
  expect(prepare).not.toHaveBeenCalled()
})
