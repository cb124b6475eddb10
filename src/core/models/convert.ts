import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { z } from 'zod'
import type { Architecture } from './architecture.ts'
import { openWeights } from './checkpoint/open-weights.ts'
import type { Build, Manifest, OnShare } from './converted-model.ts'
import { embeddingName, outputName, writeEmbeddings } from './embedding-table.ts'
import { describeModel } from './families/families.ts'
import { writeGraphs } from './graph/write-graphs.ts'
import { damaged, readJson } from './model-problems.ts'
import { prepareVocabulary } from './vocabulary/prepare-vocabulary.ts'
import type { Weights } from './weights.ts'

/** Of a large model's conversion time. The embedding table takes the rest. */
const LAYERS_SHARE = 0.7

const configFile = z.looseObject({
  input_peaks: z.record(z.string(), z.number().positive()).optional(),
})

/** Catches weights that were put beside another model's `config.json`. */
function checkShapes(checkpoint: string, architecture: Architecture, weights: Weights): void {
  const { vocabulary, width, heads, headSize, encoderLayers, decoderLayers } = architecture
  const query = (side: string, layer: number): string =>
    `${side}.layers.${layer}.self_attn.q_proj.weight`
  const is = (name: string, ...shape: number[]): boolean =>
    weights.shape(name).join() === shape.join()
  const fits =
    is(embeddingName(weights), vocabulary, width) &&
    is(outputName(weights), vocabulary, width) &&
    (architecture.body === 'lstm'
      ? !weights.has(`decoder.${decoderLayers}.keys.weight`)
      : is(query('encoder', 0), heads * headSize, width) &&
        !weights.has(query('encoder', encoderLayers)) &&
        !weights.has(query('decoder', decoderLayers)))
  if (!fits) throw damaged(checkpoint, 'its weights do not have the sizes that config.json gives')
}

/** Writes a checkpoint's graphs, embedding table and tokenizer into `folder`, a tensor at a time. */
export async function convert(
  checkpoint: string,
  folder: string,
  build: Build,
  onShare: OnShare = () => undefined,
): Promise<Manifest> {
  onShare(0)
  const config = readJson(join(checkpoint, 'config.json'), configFile)
  const description = describeModel(checkpoint, config)
  const { architecture } = description
  const weights = await openWeights(checkpoint, description.rename)
  checkShapes(checkpoint, architecture, weights)
  const manifest = { architecture, ...(await prepareVocabulary(checkpoint, folder, description)) }

  const outline = { ...manifest, ...build, weights, inputPeaks: config.input_peaks }
  await writeGraphs(folder, outline, async (share) => {
    await setImmediate()
    onShare(LAYERS_SHARE * share)
  })
  await writeEmbeddings({ ...manifest, ...build, folder }, weights, (share) =>
    onShare(LAYERS_SHARE + (1 - LAYERS_SHARE) * share),
  )
  return manifest
}
