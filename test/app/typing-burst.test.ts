import { expect, test } from 'vitest'
import { judgeEdit } from '../../src/main/history/typing-burst.ts'

const sentence = 'The river is rising faster than it did last spring.'

test.each([
  ['typing on', 'The riv', sentence, 'rewrite'],
  ['mending a slip', 'Teh', 'The river', 'rewrite'],
  ['changing a word', sentence, sentence.replace('faster', 'slower'), 'rewrite'],
  ['rubbing out', sentence, 'The ri', 'ignore'],
  ['typing something else after rubbing out', sentence, 'The bridge is closed', 'add'],
])('%s', (_, before, after, verdict) => {
  expect(judgeEdit(before, after)).toBe(verdict)
})
