import type { Mark } from '../../formats/text-unit.ts'
import type { Range } from '../../text/range.ts'
import { best } from '../../text/sorted-ranges.ts'
import { share, type Token } from './votes.ts'

/** Source text over which the styles and the innermost link do not change. */
export interface Stretch extends Range {
  readonly styles: readonly Mark[]
  readonly link: Mark | undefined
}

/** The stretches of a sentence that have the same styles and link. */
export interface Look extends Pick<Stretch, 'styles' | 'link'> {
  readonly stretches: Stretch[]
}

/** The price of a change of look, in tokens. It holds the syllables of a word together. */
const changeCost = 0.2
/** A link's own styles must go where the link went. */
const outsideLinkCost = 10

/** The look of each token: the sequence that agrees best with the votes and changes least. */
export function chooseLooks(
  tokens: readonly Token[],
  stretches: readonly Stretch[],
  owners: ReadonlyMap<Token, Mark>,
): (Look | undefined)[] {
  const looks = groupLooks(stretches)
  if (looks.length < 2) return tokens.map(() => looks[0])

  const scores = tokens.map((token) =>
    looks.map(
      (look) =>
        look.stretches.reduce((sum, stretch) => sum + share(token, stretch), 0) -
        (look.link === owners.get(token) ? 0 : outsideLinkCost),
    ),
  )
  const chosen = bestPath(scores)

  // A short phrase with weak votes cannot pay for two changes, but should not vanish.
  looks.forEach((look, index) => {
    if (look.styles.length === 0 || chosen.includes(index)) return
    const isSpare = (at: number): boolean =>
      chosen.indexOf(chosen[at]!) !== chosen.lastIndexOf(chosen[at]!)
    const at = best(tokens.keys(), (at) => scores[at]![index]!)
    if (at !== undefined && scores[at]![index]! > 0.1 && isSpare(at)) chosen[at] = index
  })
  return chosen.map((index) => looks[index])
}

function groupLooks(stretches: readonly Stretch[]): Look[] {
  const looks = new Map<string, Look>()
  for (const stretch of stretches) {
    const { styles, link } = stretch
    const key = [link?.id, ...styles.map(({ id }) => id)].join()
    if (!looks.get(key)?.stretches.push(stretch))
      looks.set(key, { styles, link, stretches: [stretch] })
  }
  return [...looks.values()]
}

/** Viterbi search, where every change of state costs the same. */
function bestPath(scores: readonly (readonly number[])[]): number[] {
  const leader = (totals: readonly number[]): number => best(totals.keys(), (at) => totals[at]!)!
  const totals: (readonly number[])[] = []
  for (const row of scores) {
    const last = totals.at(-1)
    const changed = last ? last[leader(last)]! - changeCost : 0
    totals.push(row.map((score, state) => score + Math.max(last?.[state] ?? 0, changed)))
  }

  let state: number | undefined
  return totals
    .reverse()
    .map((row) => {
      const top = leader(row)
      if (state === undefined || row[state]! < row[top]! - changeCost) state = top
      return state
    })
    .reverse()
}
