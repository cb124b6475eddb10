import { createHash } from 'node:crypto'
import { seededRandom, shuffled } from '../random.ts'
import { isBlank, type LineFile, type TestSet } from '../test-set.ts'

export interface Candidate {
  /** An index into the task's systems. */
  readonly system: number
  readonly text: string
}

export interface RatingItem {
  /** Counted from 1. */
  readonly line: number
  /** What the meaning is judged against: the source, or else the reference. */
  readonly original: string
  /** Two, in the order shown; one, if there is nothing to set against it. */
  readonly candidates: readonly Candidate[]
}

export interface RatingTask {
  /** Follows from the items, so that the same page, made again, finds its progress. */
  readonly id: string
  readonly systems: readonly string[]
  readonly items: readonly RatingItem[]
}

/** Each pair of systems in both orders, so that taking turns favours no system and no side. */
function lineUps(systems: number): number[][] {
  if (systems === 1) return [[0]]
  const all = [...Array(systems).keys()]
  return all.slice(1).flatMap((gap) => all.map((first) => [first, (first + gap) % systems]))
}

/** A lone system is set against the reference, if there is a source to judge both by. */
export function ratingTask(
  { source, reference }: TestSet,
  outputs: readonly LineFile[],
  mostLines: number,
): RatingTask {
  const systems = source && outputs.length === 1 ? [...outputs, reference] : outputs
  const originals = (source ?? reference).lines
  const digest = createHash('sha256')
    .update(JSON.stringify([originals, systems.map(({ lines }) => lines), mostLines]))
    .digest()
  const random = seededRandom(digest.readInt32LE())
  const turns = lineUps(systems.length)

  const items = shuffled(originals.entries(), random)
    .filter(([, original]) => !isBlank(original))
    .slice(0, mostLines)
    .map(([i, original], turn) => ({
      line: i + 1,
      original,
      candidates: turns[turn % turns.length]!.map((system) => ({
        system,
        text: systems[system]!.lines[i]!,
      })),
    }))
  return {
    id: digest.toString('hex', 0, 12),
    systems: systems.map(({ name }) => name),
    // Shuffled again, or the sides would alternate in a way that a rater could learn.
    items: shuffled(items, random),
  }
}
