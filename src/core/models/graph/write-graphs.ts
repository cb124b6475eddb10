import { join } from 'node:path'
import { hasFewRowsStep } from '../converted-model.ts'
import type { Blueprint } from './blueprint.ts'
import { borrowedWiring } from './cache-wiring.ts'
import { buildEncoder } from './encoder-graph.ts'
import { halfProduct, int8WeightsProduct, withHeadroom } from './gpu-products.ts'
import { residentWiring, uploadedWiring } from './gpu-wiring.ts'
import { buildLstmEncoder, buildLstmStep } from './lstm-graphs.ts'
import { OnnxGraph } from './onnx-graph.ts'
import { packIndices } from './packed-indices.ts'
import { floatProduct, int8Product, type Product } from './product.ts'
import { withRotation } from './rotation.ts'
import { buildStep } from './step-graph.ts'

/** A blueprint, less what is chosen here. */
type Outline = Omit<Blueprint, 'product' | 'carefulProduct' | 'halvesCaches' | 'layerDone'>

/** Up to this size, a decoding step is so short that each further operator shows in it. */
const SMALL_VOCABULARY = 20_000
/** Up to this many numbers a token, caches stay near the core, and float16 costs more than it saves. */
const SMALL_CACHE = 4096

const wirings = { borrowed: borrowedWiring, resident: residentWiring, uploaded: uploadedWiring }

function productsFor({ precision, architecture }: Outline): [usual: Product, careful: Product] {
  switch (precision) {
    case 'fp32':
      return [floatProduct, floatProduct]
    case 'fp16':
      return [halfProduct, withHeadroom(halfProduct)]
    case 'int8-weights':
      return [int8WeightsProduct('rounded'), int8WeightsProduct('tiled')]
    case 'int8': {
      const isSmall = architecture.vocabulary <= SMALL_VOCABULARY
      return [int8Product, isSmall ? int8Product : withRotation(int8Product)]
    }
  }
}

function halvesCaches({ architecture, precision, caching }: Outline): boolean {
  const isLarge = architecture.decoderLayers * architecture.width > SMALL_CACHE
  if (precision === 'fp16') return caching !== 'resident'
  return precision === 'int8' && caching === 'borrowed' && isLarge
}

async function encoderGraph(graph: OnnxGraph, blueprint: Blueprint): Promise<void> {
  const { architecture, caching } = blueprint
  if (architecture.body === 'lstm') await buildLstmEncoder(graph, blueprint)
  else await buildEncoder(graph, { ...blueprint, architecture }, wirings[caching])
}

async function stepGraph(graph: OnnxGraph, blueprint: Blueprint): Promise<void> {
  const { architecture, caching } = blueprint
  if (architecture.body === 'lstm') await buildLstmStep(graph, blueprint)
  else await buildStep(graph, { ...blueprint, architecture }, wirings[caching])
  if (caching === 'resident') packIndices(graph)
}

/** Only a graph's output can make a GPU buffer, or a larger one. */
function padGraph(graph: OnnxGraph): void {
  const inputs = [graph.input('tensor'), graph.input('pads', 'BigInt64Array')]
  graph.output('padded', graph.op('Pad', inputs))
}

/** Writes a build's graphs into `folder`, and tells `onShare` how far it is after each layer. */
export async function writeGraphs(
  folder: string,
  outline: Outline,
  onShare: (share: number) => Promise<void>,
): Promise<void> {
  const { encoderLayers, decoderLayers } = outline.architecture
  const layers = encoderLayers + decoderLayers * (hasFewRowsStep(outline) ? 2 : 1)
  let done = 0
  const [product, carefulProduct] = productsFor(outline)
  const blueprint: Blueprint = {
    ...outline,
    product,
    carefulProduct,
    halvesCaches: halvesCaches(outline),
    layerDone: () => onShare(++done / layers),
  }
  const write = (name: string, build: (graph: OnnxGraph) => Promise<void> | void): Promise<void> =>
    OnnxGraph.write(join(folder, `${name}.onnx`), build)

  await write('encoder', (graph) => encoderGraph(graph, blueprint))
  await write('step', (graph) => stepGraph(graph, blueprint))
  if (outline.caching === 'resident') await write('pad', padGraph)
  if (hasFewRowsStep(outline)) {
    const spread = int8WeightsProduct('spread')
    const forFewRows = { ...blueprint, product: spread, carefulProduct: spread }
    await write('few-rows-step', (graph) => stepGraph(graph, forFewRows))
  }
}
