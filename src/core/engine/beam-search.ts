import type { Hypothesis, Request, SearchSettings, TokenRules } from './request.ts'
import { type Branch, endAlike, endsInRepeat, grow, toHypothesis } from './search-tree.ts'

/** A step's result. Each row has `count` candidates, best first, and one forced token's score. */
export interface Candidates {
  readonly count: number
  token(row: number, rank: number): number
  score(row: number, rank: number): number
  forcedScore(row: number): number
}

/** A live hypothesis is given up when it could not win even with this many more certain tokens. */
const HOPE = 2
/** Hypotheses that share this many last tokens go on alike, so the worse would stay behind. */
const SHARED_ENDING = 2

export function candidatesNeeded({ beam, noRepeat }: SearchSettings): number {
  return beam + (noRepeat ? 8 : 1)
}

/** One sentence's search. It knows nothing of batches or devices. */
export class BeamSearch {
  /** The tokens to feed to the decoder next, best first. Empty when the search is over. */
  live: Branch[]
  private readonly finished: { end: Branch; score: number }[] = []
  private readonly request: Request
  private readonly settings: SearchSettings
  private readonly rules: TokenRules

  constructor(request: Request, settings: SearchSettings, rules: TokenRules) {
    this.request = request
    this.settings = settings
    this.rules = rules
    this.live = [grow(undefined, rules.opening[0]!, 0)]
  }

  /** The token whose score the next step must report, whatever its rank. */
  get forcedToken(): number {
    return this.request.prefix?.[this.lengthOf(this.live[0]!)] ?? this.rules.end
  }

  /** `live` were rows `firstRow` and up of the step. */
  advance(candidates: Candidates, firstRow: number): void {
    const [best] = this.live as [Branch]
    const length = this.lengthOf(best)
    const tag = this.rules.opening[best.depth + 1]
    if (tag !== undefined) {
      this.live = [grow(best, tag, 0)]
      return
    }
    const forced =
      length < (this.request.prefix?.length ?? 0) || length + 1 >= this.request.maxLength
    const next = forced ? [] : this.extensions(candidates, firstRow)
    if (next.length === 0) {
      const token = this.forcedToken
      next.push(
        ...this.live.map((from, i) => grow(from, token, candidates.forcedScore(firstRow + i))),
      )
    }
    this.keepBest(next.sort((a, b) => b.total - a.total))
  }

  /** Best first. There may be more than `nBest`. */
  hypotheses(): Hypothesis[] {
    const { beam, nBest, heads } = this.settings
    return this.finished
      .slice(0, Math.max(beam, nBest))
      .map(({ end, score }) => toHypothesis(end, this.lengthOf(end), score, heads))
  }

  private extensions(candidates: Candidates, firstRow: number): Branch[] {
    const { margin, noRepeat, diverge } = this.settings
    const { end, banned } = this.rules
    const mayEnd = this.lengthOf(this.live[0]!) + 1 >= (this.request.minLength ?? 2)
    const isGreedy = diverge && this.lengthOf(this.live[0]!) > (this.request.prefix?.length ?? 0)
    const next: Branch[] = []
    let floor = -Infinity
    this.live.forEach((from, i) => {
      for (let rank = 0; rank < candidates.count; rank++) {
        const score = candidates.score(firstRow + i, rank)
        if (!(from.total + score >= floor)) break
        const token = candidates.token(firstRow + i, rank)
        if (token === end ? !mayEnd : banned.has(token)) continue
        const branch = grow(from, token, score)
        if (noRepeat && endsInRepeat(branch, noRepeat)) continue
        next.push(branch)
        if (isGreedy) break
        floor = Math.max(floor, branch.total - margin)
      }
    })
    return next.filter((branch) => branch.total >= floor)
  }

  private keepBest(ranked: readonly Branch[]): void {
    const { beam, nBest, margin } = this.settings
    const merges = nBest === 1 && margin < Infinity
    const live: Branch[] = []
    for (const [rank, branch] of ranked.entries()) {
      if (merges && live.some((better) => endAlike(better, branch, SHARED_ENDING))) continue
      if (branch.token !== this.rules.end) live.push(branch)
      else if (rank < beam) this.finished.push({ end: branch, score: this.normalised(branch, 0) })
      if (live.length === beam) break
    }
    this.finished.sort((a, b) => b.score - a.score)
    const toBeat = this.finished[nBest - 1]?.score
    if (toBeat === undefined) this.live = live
    else
      this.live = beam === 1 ? [] : live.filter((branch) => this.normalised(branch, HOPE) > toBeat)
  }

  private normalised(branch: Branch, extraLength: number): number {
    return branch.total / (this.lengthOf(branch) + extraLength) ** this.settings.lengthPower
  }

  private lengthOf(branch: Branch): number {
    return branch.depth + 1 - this.rules.opening.length
  }
}
