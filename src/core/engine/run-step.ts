import type { StepInput } from './batch.ts'
import type { Network } from './network.ts'
import type { Fetches, Tensors } from './runtime.ts'

/**
 * Runs the step graph for its ranking and the caches' own `fetches`. Each branch is given what the
 * wanted heads looked at, from their layers' [sentence, head, place, source] weights.
 */
export async function runStep(
  { step }: Network,
  feeds: Tensors,
  { beams, heads: wanted }: StepInput,
  fetches: Fetches,
): Promise<Tensors> {
  const attention = Object.fromEntries(wanted.map(({ layer }) => [`attention${layer}`, null]))
  const outputs = await step.run(feeds, { ranking: null, ...attention, ...fetches })
  wanted.forEach(({ layer, head }, i) => {
    const { data, dims } = outputs[`attention${layer}`]!
    const [, heads, places, size] = dims as [number, number, number, number]
    beams.forEach((live, sentence) => {
      live.forEach((branch, place) => {
        const start = ((sentence * heads + head) * places + place) * size
        branch.attention ??= new Float32Array(wanted.length * size)
        branch.attention.set((data as Float32Array).subarray(start, start + size), i * size)
      })
    })
  })
  return outputs
}
