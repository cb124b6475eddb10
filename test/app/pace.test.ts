import { expect, test } from 'vitest'
import { Pace } from '../../src/main/documents/pace.ts'

test('does not count the work of an earlier run as speed', () => {
  const pace = new Pace()
  expect(pace.secondsLeft(0.5, 0)).toBeUndefined()
  expect(pace.secondsLeft(0.6, 10_000)).toBeCloseTo(40)
})

test('follows a change of speed', () => {
  const pace = new Pace()
  for (let second = 0; second <= 50; second++) pace.secondsLeft(second / 100, second * 1000)
  for (let second = 1; second < 100; second++)
    pace.secondsLeft(0.5 + second / 1000, (50 + second) * 1000)
  expect(pace.secondsLeft(0.6, 150_000)).toBeCloseTo(400)
})
