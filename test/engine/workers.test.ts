import { once } from 'node:events'
import { resolve } from 'node:path'
import { Worker } from 'node:worker_threads'
import { expect, test } from 'vitest'
import { sleepWhileUrgent, Urgency } from '../../src/core/engine/urgency.ts'
import { selfTestSentences } from '../../src/core/library/self-test-sentences.ts'
import { workplace } from '../cli/dich.ts'

const english = selfTestSentences.slice(0, 20).map(([line]) => line.slice(0, -1))
const lines = english.flatMap((a) => english.map((b) => `${a}; ${b}.`)).join('\n')
const translate = (place, threads, env) =>
  place.dich(['translate', '--lines', '--threads', threads], lines, env)

test('a job loses nothing when its workers die', () => {
  const { stdout } = translate(workplace(), '1')
  for (const death of ['error', 'exit']) {
    const place = workplace()
    const result = translate(place, '2', {
      NODE_OPTIONS: `--require ${JSON.stringify(resolve('test/engine/dying-worker.cjs'))}`,
      WORKER_DEATH: death,
    })
    expect(result).toMatchObject({ status: 0, stdout })
    expect(place.list()).toContain('died')
  }
})

test('this thread and others wait until the last urgent call has ended, even in failure', async () => {
  const urgency = new Urgency()
  let finish, fail
  const first = urgency.during(new Promise((resolve) => (finish = resolve)))
  const second = urgency.during(new Promise((_, reject) => (fail = reject)))
  const worker = new Worker(
    `const { parentPort, workerData: count } = require('node:worker_threads')
    parentPort.postMessage('started');
    (${sleepWhileUrgent})(count)
    parentPort.postMessage(Atomics.load(count, 0))`,
    { eval: true, workerData: urgency.count },
  )
  await once(worker, 'message')
  const seenThere = once(worker, 'message')
  const seenHere = urgency.giveWay().then(() => urgency.count[0])
  finish()
  await first
  await new Promise((resolve) => setTimeout(resolve, 50))
  fail(new Error('Stopped.'))
  await expect(second).rejects.toThrow('Stopped.')
  expect([await seenHere, await seenThere]).toEqual([0, [0]])
})
