import { expect, test } from 'vitest'
import { damage, seededCorpora } from '../../bench/seeded-text.ts'
import { bootstrap, intervalOf, pairedTest } from '../../src/core/eval/bootstrap.ts'
import { groupByLength } from '../../src/core/eval/by-length.ts'
import { evaluate } from '../../src/core/eval/evaluation.ts'
import { ter } from '../../src/core/eval/metrics/ter.ts'
import { seededRandom } from '../../src/core/eval/random.ts'
import { summarise } from '../../src/core/eval/summary.ts'

const { references, outputs } = seededCorpora(2).prose
const reference = { name: 'reference', lines: references }
const fair = { name: 'fair', lines: outputs }
const random = seededRandom(7)
const poor = {
  name: 'poor',
  lines: outputs.map((line) => damage(line.split(' '), ['sai'], random).join(' ')),
}
const verdicts = (systems) =>
  summarise(evaluate({ reference }, systems))[1]
    .columns.slice(1)
    .map(({ cells }) => cells[0])

test('a worse system is called worse by every metric, though its TER is higher', () => {
  expect(verdicts([fair, poor])).toEqual(
    [/^−.* worse/, /^−.* worse/, /^\+.* worse/].map((pattern) => expect.stringMatching(pattern)),
  )
  expect(verdicts([poor, fair])).toEqual(Array(3).fill(expect.stringContaining('better')))
})

test('a system does not differ from itself', () => {
  expect(verdicts([fair, fair])).toEqual(Array(3).fill('+0.0 unclear (p = 1.000)'))
})

test("a system's interval does not depend on the others in the call", () => {
  const [alone] = evaluate({ reference }, [fair]).systems
  expect(evaluate({ reference }, [poor, fair]).systems[1].intervals).toEqual(alone.intervals)
})

test('among equal systems, 5% of tests are false alarms and 95% of intervals hold the truth', () => {
  // Each has 0 to 10 edits in 10 words, so its true TER is 50.
  const system = () => ({ metric: ter, lines: Array.from({ length: 100 }, () => [random(11), 10]) })
  const estimates = bootstrap(Array.from({ length: 800 }, system))
  const alarms = estimates.slice(400).filter((one, i) => pairedTest(one, estimates[i]).p < 0.05)
  const misses = estimates
    .map(({ resampled }) => intervalOf(resampled))
    .filter(([low, high]) => low > 50 || high < 50)
  for (const share of [alarms.length / 400, misses.length / 800]) {
    expect(share).toBeGreaterThan(0.025)
    expect(share).toBeLessThan(0.08)
  }
})

test('groups by length hold every line once, and share no length', () => {
  const groups = groupByLength({ reference })
  expect(groups.length).toBeGreaterThan(2)
  expect(groups.flatMap(({ indices }) => indices).sort((a, b) => a - b)).toEqual([
    ...references.keys(),
  ])
  groups.slice(1).forEach(({ shortest }, i) => expect(shortest).toBeGreaterThan(groups[i].longest))
})
