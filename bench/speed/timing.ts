import { cpus } from 'node:os'

export interface Timing {
  readonly seconds: number
  readonly megabytes: number
  readonly outputs: readonly string[]
}

export type Side = () => Timing | Promise<Timing>

export interface Comparison {
  readonly ours: readonly Timing[]
  readonly theirs: readonly Timing[]
}

/** The sides take turns, so that a machine's slow moments fall on both. */
export async function inTurn(ours: Side, theirs: Side, rounds: number): Promise<Comparison> {
  const timings = { ours: [] as Timing[], theirs: [] as Timing[] }
  for (let round = 0; round < rounds; round++) {
    timings.ours.push(await ours())
    timings.theirs.push(await theirs())
  }
  return timings
}

export function printMachine(model: string): void {
  console.log(`${cpus().length} × ${cpus()[0]!.model}, Node ${process.version}, ${model}, beam 5`)
}

function sortedSeconds(timings: readonly Timing[]): number[] {
  return timings.map(({ seconds }) => seconds).sort((a, b) => a - b)
}

function median(timings: readonly Timing[]): number {
  return sortedSeconds(timings)[timings.length >> 1]!
}

/** Times are divided by `per`, and printed as the median with the fastest and slowest round. */
export function printComparison(title: string, { ours, theirs }: Comparison, per = 1): void {
  const ms = (seconds: number): string => ((1000 * seconds) / per).toFixed(1)
  const line = (timings: readonly Timing[]): string => {
    const all = sortedSeconds(timings)
    const peak = Math.max(...timings.map(({ megabytes }) => megabytes))
    const written = timings[0]!.outputs.join('').length
    return `${ms(median(timings))} ms (${ms(all[0]!)}–${ms(all.at(-1)!)}), ${peak.toFixed(0)} MB, wrote ${written} characters`
  }
  console.log(`\n${title}\n  Dịch         ${line(ours)}\n  CTranslate2  ${line(theirs)}`)
  console.log(`  ratio        ${(median(theirs) / median(ours)).toFixed(2)}×`)
}
