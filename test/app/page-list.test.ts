import { expect, test } from 'vitest'
import { pageList } from '../../src/renderer/documents/page-list.ts'

test('joins runs of pages', () => {
  expect(pageList([2, 5, 6, 7, 9, 11, 12])).toBe('2, 5–7, 9, 11–12')
})
