import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

/** Gives a whole number from 0 up to, but not including, `below`. */
export type Random = (below: number) => number

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed)
  // The first numbers from neighbouring seeds are alike.
  generator.jump()
  return (below) => uniformInt(generator, 0, below - 1)
}

export function shuffled<T>(items: Iterable<T>, random: Random): T[] {
  const result = [...items]
  for (let i = result.length - 1; i > 0; i--) {
    const other = random(i + 1)
    ;[result[i], result[other]] = [result[other]!, result[i]!]
  }
  return result
}
