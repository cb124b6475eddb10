const window = 30_000
const leastSpan = 2_000

/** Foretells a job's end from its recent pace. */
export class Pace {
  #samples: { readonly share: number; readonly time: number }[] = []

  /** Undefined until there is enough to go by. */
  secondsLeft(share: number, time: number): number | undefined {
    // The first sample sets the baseline, so sentences read from the journal do not count as pace.
    while (this.#samples.length > 1 && time - this.#samples[1]!.time > window) this.#samples.shift()
    this.#samples.push({ share, time })
    const first = this.#samples[0]!
    if (time - first.time < leastSpan || share <= first.share) return undefined
    return ((1 - share) * (time - first.time)) / (share - first.share) / 1000
  }
}
