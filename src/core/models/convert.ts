import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { z } from 'zod'
import type { Architecture } from './architecture.ts'
import { openWeights } from './checkpoint/open-weights.ts'
import type { Build, Manifest, OnShare } from './converted-model.ts'
import { embeddingName, outputName, writeEmbeddings } from './embedding-table.ts'
import { describeModel } from './families/families.ts'
import { borrowedWiring } from './graph/cache-wiring.ts'
import { buildEncoder } from './graph/encoder-graph.ts'
import { gpuProducts, withHeadroom } from './graph/gpu-products.ts'
import { residentWiring, uploadedWiring } from './graph/gpu-wiring.ts'
import { buildLstmEncoder, buildLstmStep } from './graph/lstm-graphs.ts'
import { OnnxGraph } from './graph/onnx-graph.ts'
import { products } from './graph/product.ts'
import { withRotation } from './graph/rotation.ts'
import { buildStep } from './graph/step-graph.ts'
import { damaged, readJson } from './model-problems.ts'
import { prepareVocabulary } from './vocabulary/prepare-vocabulary.ts'
import type { Weights } from './weights.ts'

/** Of a large model's conversion time. The embedding table takes the rest. */
const LAYERS_SHARE = 0.7
/** Up to this size, a decoding step is so short that each further operator shows in it. */
const SMALL_VOCABULARY = 20_000
/** Up to this many numbers a token, caches stay near the core, and float16 costs more than it saves. */
const SMALL_CACHE = 4096

const configFile = z.looseObject({
  input_peaks: z.record(z.string(), z.number().positive()).optional(),
})
const builders = {
  encoder: [buildEncoder, buildLstmEncoder],
  step: [buildStep, buildLstmStep],
} as const
const wirings = { borrowed: borrowedWiring, resident: residentWiring, uploaded: uploadedWiring }

function halvesCaches(
  { decoderLayers, width }: Architecture,
  { precision, caching }: Build,
): boolean {
  if (precision === 'fp16') return caching !== 'resident'
  return precision === 'int8' && caching === 'borrowed' && decoderLayers * width > SMALL_CACHE
}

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

  let layers = 0
  async function layerDone(): Promise<void> {
    await setImmediate()
    onShare((LAYERS_SHARE * ++layers) / (architecture.encoderLayers + architecture.decoderLayers))
  }
  const { precision, caching } = build
  const product = { ...products, ...gpuProducts }[precision]
  const rotates = precision === 'int8' && architecture.vocabulary > SMALL_VOCABULARY
  const carefulProduct =
    precision === 'fp16' ? withHeadroom(product) : rotates ? withRotation(product) : product
  const inputPeaks = config.input_peaks
  const choices = {
    inputPeaks,
    product,
    carefulProduct,
    halvesCaches: halvesCaches(architecture, build),
  }
  const blueprint = { ...manifest, ...build, ...choices, weights, layerDone }
  for (const [name, [transformer, lstm]] of Object.entries(builders)) {
    await OnnxGraph.write(join(folder, `${name}.onnx`), (graph) =>
      architecture.body === 'lstm'
        ? lstm(graph, blueprint)
        : transformer(graph, { ...blueprint, architecture }, wirings[caching]),
    )
  }
  await writeEmbeddings({ ...manifest, ...build, folder }, weights, (share) =>
    onShare(LAYERS_SHARE + (1 - LAYERS_SHARE) * share),
  )
  return manifest
}
