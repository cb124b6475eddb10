import {
  defaultSearch,
  type Hypothesis,
  type Request,
  type SearchSettings,
} from '../engine/request.ts'
import type { GpuService } from './gpu-service.ts'

type Decode = GpuService['decode']

/** Enough to fill a batch on the CPU. */
export const TRIAL_SENTENCES = [
  'The train leaves at noon.',
  'She bought two books.',
  'Is the museum open today?',
  'Prices may change without notice.',
  'Our office will be closed for three days during the holiday.',
  'The committee has not yet decided who will lead the project.',
  'Farmers in the delta are planting a new kind of rice.',
  'Please check the figures before you sign the form.',
  'He walked home because the last bus had already gone.',
  'Most of the students passed the examination on their first attempt.',
  'The storm damaged hundreds of houses along the coast.',
  'We would like to thank everyone who took part.',
  'A short walk after dinner helps many people sleep better.',
  'The new hospital will have room for four hundred patients.',
  'Turn off the machine before you open its cover.',
  'Nobody knows exactly when the temple was built.',
]
/** In log-probability, for each token. Rounding makes a few hundredths, and gibberish several units. */
const TOLERANCE = 0.25

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length

/**
 * Rounding may rightly change a word, so the words are not compared. The CPU scores what the GPU
 * wrote: it must find the same probabilities, and rate it about as well as its own translation.
 */
async function agreesOn(
  gpu: Decode,
  cpu: Decode,
  requests: readonly Request[],
  settings: SearchSettings,
  end: number,
): Promise<boolean> {
  const best = async (decode: Decode, requests: readonly Request[]): Promise<Hypothesis[]> =>
    (await decode(requests, settings)).map(([first]) => first!)
  const found = await best(gpu, requests)
  const own = await best(cpu, requests)
  const scored = await best(
    cpu,
    requests.map((request, i) => ({ ...request, prefix: [...found[i]!.tokens, end] })),
  )
  const gaps = found.flatMap(({ logProbabilities }, i) =>
    logProbabilities.map((claimed, token) =>
      Math.abs(claimed - scored[i]!.logProbabilities[token]!),
    ),
  )
  const losses = own.map(({ score }, i) => score - scored[i]!.score)
  return mean(gaps) < TOLERANCE && mean(losses) < TOLERANCE
}

/** WebGPU has kernels for one row, for a few and for many. Four unpruned sentences make 4, then 20. */
export async function agrees(
  gpu: Decode,
  cpu: Decode,
  trial: readonly Request[],
  end: number,
): Promise<boolean> {
  return (
    (await agreesOn(gpu, cpu, trial.slice(0, 1), { ...defaultSearch, beam: 1 }, end)) &&
    (await agreesOn(gpu, cpu, trial.slice(0, 4), { ...defaultSearch, margin: Infinity }, end))
  )
}

/** One sentence, as when typing, and then a batch. Twice, as the first run compiles shaders and code. */
export async function timeTrial(decode: Decode, trial: readonly Request[]): Promise<number> {
  async function once(): Promise<number> {
    const started = performance.now()
    await decode(trial.slice(-1), defaultSearch)
    await decode(trial, defaultSearch)
    return Math.ceil(performance.now() - started)
  }
  return Math.min(await once(), await once())
}
