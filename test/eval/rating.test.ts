import { expect, test } from 'vitest'
import { ratingResults } from '../../src/core/eval/pages/rating-results.ts'
import { ratingTask } from '../../src/core/eval/pages/rating-task.ts'

const file = (name) => ({ name, lines: Array.from({ length: 200 }, (_, i) => `${name} ${i + 1}`) })
const testSet = { source: file('source'), reference: file('reference') }
const [x, y, z] = ['x', 'y', 'z'].map(file)
const lineUps = ({ items }) =>
  items.map(({ candidates }) => candidates.map(({ system }) => system).join(''))

test('each item has its own line of the source and of each system', () => {
  const { items, systems } = ratingTask(testSet, [x, y], 40)
  expect(new Set(items.map(({ line }) => line)).size).toBe(40)
  for (const { line, original, candidates } of items) {
    expect(original).toBe(`source ${line}`)
    for (const { system, text } of candidates) expect(text).toBe(`${systems[system]} ${line}`)
  }
})

test('lines and sides come in no order, and every pair meets equally often on each side', () => {
  const task = ratingTask(testSet, [x, y], 60)
  const lines = task.items.map(({ line }) => line)
  expect(lines).not.toEqual(lines.toSorted((a, b) => a - b))
  expect(lineUps(task).join()).toMatch(/01,01.*10,10|10,10.*01,01/)
  expect(lineUps(ratingTask(testSet, [x, y, z], 60)).sort()).toEqual(
    ['01', '02', '10', '12', '20', '21'].flatMap((pair) => Array(10).fill(pair)),
  )
})

test('a lone system meets the reference, unless the reference is what it is judged by', () => {
  expect(ratingTask(testSet, [x], 5).systems).toEqual(['x', 'reference'])
  const { items } = ratingTask({ reference: testSet.reference }, [x], 5)
  expect(items[0]).toMatchObject({
    original: `reference ${items[0].line}`,
    candidates: [{ system: 0 }],
  })
})

test('the same texts give the same task, and other texts do not inherit its progress', () => {
  expect(ratingTask(testSet, [x, y], 20)).toEqual(ratingTask(testSet, [x, y], 20))
  expect(ratingTask(testSet, [x, z], 20).id).not.toBe(ratingTask(testSet, [x, y], 20).id)
})

test('grades and wins go to the system that earned them, whichever side it stood on', () => {
  const task = ratingTask(testSet, [x, y], 20)
  const answers = task.items.slice(0, 11).map(({ candidates }, i) => {
    const side = candidates.findIndex(({ system }) => system === 0)
    return {
      [`adequacy${side}`]: '5',
      [`fluency${side}`]: '4',
      [`adequacy${1 - side}`]: '2',
      [`fluency${1 - side}`]: '1',
      better: ['tie', String(1 - side)][i] ?? String(side),
    }
  })
  // Of 1,024 ways to toss ten coins, 22 are as uneven as nine to one.
  const p = expect.closeTo(22 / 1024, 9)
  expect(ratingResults(task, answers).systems).toEqual([
    { name: 'x', rated: 11, adequacy: 5, fluency: 4, won: 9, tied: 1, lost: 1, p },
    { name: 'y', rated: 11, adequacy: 2, fluency: 1, won: 1, tied: 1, lost: 9, p },
  ])
})
