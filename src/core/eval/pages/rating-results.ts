import type { RatingTask } from './rating-task.ts'

/** One item's form: `adequacy0`, `fluency0`, `adequacy1`, `fluency1`, and `better` as 0, 1 or tie. */
export type Answer = Readonly<Partial<Record<string, string>>>

export interface Rating {
  readonly line: number
  readonly original: string
  readonly system: string
  readonly translation: string
  readonly adequacy: number
  readonly fluency: number
  readonly outcome?: 'won' | 'lost' | 'tied'
  readonly against?: string
}

export interface SystemTally {
  readonly name: string
  readonly rated: number
  readonly adequacy: number
  readonly fluency: number
  readonly won: number
  readonly tied: number
  readonly lost: number
  /** The two-sided sign test: how often coin tosses would split wins and losses this unevenly. */
  readonly p: number
}

export interface RatingResults {
  readonly systems: SystemTally[]
  readonly ratings: Rating[]
}

/**
 * Lifts the blind. An item left unrated has no answer. The page runs this function from its source
 * text, so it may use nothing from outside, and name no inner function, which compilers wrap.
 */
export function ratingResults(
  { systems, items }: RatingTask,
  answers: readonly (Answer | undefined)[],
): RatingResults {
  const bySystem = systems.map((): Rating[] => [])
  items.forEach(({ line, original, candidates }, i) => {
    const answer = answers[i]
    if (!answer) return
    candidates.forEach(({ system, text }, side) => {
      const rival = candidates[1 - side]
      const outcome =
        answer.better === 'tie' ? 'tied' : answer.better === String(side) ? 'won' : 'lost'
      bySystem[system]!.push({
        line,
        original,
        system: systems[system]!,
        translation: text,
        adequacy: Number(answer[`adequacy${side}`]),
        fluency: Number(answer[`fluency${side}`]),
        ...(rival && { outcome, against: systems[rival.system] }),
      })
    })
  })

  const tallies = bySystem.map((ratings, system): SystemTally => {
    const [won, tied, lost] = ['won', 'tied', 'lost'].map(
      (outcome) => ratings.filter((rating) => rating.outcome === outcome).length,
    ) as [number, number, number]
    let tail = 0
    // In logarithms, as a half to the power of a long session is too small for a number.
    let logChance = -(won + lost) * Math.LN2
    for (let k = 0; k <= Math.min(won, lost); k++) {
      tail += Math.exp(logChance)
      logChance += Math.log((won + lost - k) / (k + 1))
    }
    return {
      name: systems[system]!,
      rated: ratings.length,
      adequacy: ratings.reduce((sum, { adequacy }) => sum + adequacy, 0) / ratings.length,
      fluency: ratings.reduce((sum, { fluency }) => sum + fluency, 0) / ratings.length,
      won,
      tied,
      lost,
      p: Math.min(1, 2 * tail),
    }
  })
  return { systems: tallies, ratings: bySystem.flat().sort((a, b) => a.line - b.line) }
}
