import fc from 'fast-check'
import { Problem } from '../src/core/problem.ts'

/** A property's options. `FUZZ_SECONDS=60 npx vitest run --testTimeout=0` fuzzes it for a minute. */
export function fuzzing(numRuns) {
  const seconds = Number(process.env.FUZZ_SECONDS)
  if (!seconds) return { numRuns }
  return { numRuns: Infinity, interruptAfterTimeLimit: 1000 * seconds, seed: Date.now() }
}

/** The bytes with up to six stretches dropped, or replaced by noise, a word or another stretch. */
export function mutationsOf(original, words = ['']) {
  const bytes = Buffer.from(original)
  const place = fc.noBias(fc.nat(bytes.length))
  const inserted = fc.oneof(
    fc.uint8Array({ maxLength: 3 }),
    fc.constantFrom(...words).map((word) => Buffer.from(word)),
    fc.tuple(place, fc.nat(80)).map(([at, length]) => bytes.subarray(at, at + length)),
  )
  const dropped = fc.oneof(fc.constant('as many'), fc.constant(0), fc.nat(30))
  return fc.array(fc.tuple(place, dropped, inserted), { minLength: 1, maxLength: 6 }).map((edits) =>
    edits.reduce((file, [at, length, added]) => {
      const end = at + (length === 'as many' ? added.length : length)
      return Buffer.concat([file.subarray(0, at), added, file.subarray(end)])
    }, bytes),
  )
}

/** Bad input may be refused, but only with a `Problem`. */
export async function refusedOr(work) {
  try {
    return await work()
  } catch (error) {
    if (error instanceof Problem) return undefined
    throw error
  }
}
