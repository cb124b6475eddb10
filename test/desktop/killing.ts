import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readdirSync, readFileSync, watch, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { seededRandom } from '../../src/core/eval/random.ts'
import { expect, test } from './dich.ts'
import { crates, docx, paragraphsOf } from './samples.ts'

/** Kills for each test. `npm run bench:kills` asks for more. */
const kills = Number(process.env.KILLS ?? 1)

/**
 * Repeats `trial` until enough of its kills have come before the work's end, which it tells by
 * returning true. It is given its round, and a seeded share of the work's time to let pass.
 */
export async function repeatKills(trial) {
  test.setTimeout((kills + 2) * 90_000)
  const random = seededRandom(2027)
  let round = 0
  for (let landed = 0; landed < kills; round++) {
    expect(round, 'the work keeps ending before the kill').toBeLessThan(5 * kills + 5)
    if (await trial(round, random(1000) / 1000)) landed++
  }
  console.log(`    ${kills} kills in ${round} rounds`)
}

export async function timed(work) {
  const started = performance.now()
  await work()
  return performance.now() - started
}

/** Comes when a file whose name matches is next touched. */
export function touched(folder, pattern) {
  return new Promise((tell) => {
    const watcher = watch(folder, (_, name) => pattern.test(name) && tell(watcher.close())).unref()
  })
}

/** A result is written in a millisecond or two, which chance would miss. So every other kill aims at it. */
export function documentMoment(folder, round, milliseconds) {
  if (round % 2 === 1) return sleep(milliseconds)
  return touched(folder, round % 4 === 0 ? /\.tmp$/ : /\.vi\./)
}

/** Whether the process was still running at the moment. */
export async function killAt(moment, program, args, env) {
  const child = spawn(program, args, { env, stdio: 'ignore' })
  const ended = once(child, 'exit')
  await Promise.race([moment, ended])
  child.kill('SIGKILL')
  const [, signal] = await ended
  return signal === 'SIGKILL'
}

const originals = { 'a.docx': await docx(crates(12)), 'b.txt': crates(24).slice(12).join('\n\n') }
export const resultNames = ['a.vi.docx', 'b.vi.txt']

export function documentsIn(folder) {
  mkdirSync(folder)
  for (const [name, content] of Object.entries(originals))
    writeFileSync(join(folder, name), content)
  return folder
}

/** The text of the results that are there. The originals must be as they were. */
export async function resultsIn(folder) {
  for (const [name, content] of Object.entries(originals))
    expect(readFileSync(join(folder, name)).equals(Buffer.from(content))).toBe(true)
  const results = {}
  for (const name of readdirSync(folder).filter((name) => resultNames.includes(name))) {
    const bytes = readFileSync(join(folder, name))
    results[name] = name.endsWith('.docx') ? await paragraphsOf(bytes) : bytes.toString()
  }
  return results
}

export async function expectAllDone(folder, reference) {
  expect(await resultsIn(folder)).toEqual(reference)
  expect(readdirSync(folder).sort()).toEqual([...Object.keys(originals), ...resultNames].sort())
}
