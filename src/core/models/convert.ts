import { join } from 'node:path'
import { z } from 'zod'
import { openWeights } from './checkpoint/open-weights.ts'
import type { Manifest, OnShare, Precision } from './converted-model.ts'
import { writeEmbeddings } from './embedding-table.ts'
import { describeModel } from './families/families.ts'
import { buildEncoder } from './graph/encoder-graph.ts'
import { OnnxGraph } from './graph/onnx-graph.ts'
import { products } from './graph/product.ts'
import { buildStep } from './graph/step-graph.ts'
import { readJson } from './model-problems.ts'
import { prepareVocabulary } from './vocabulary/prepare-vocabulary.ts'

/** Writes a checkpoint's graphs, embedding table and tokenizer into `folder`. */
export async function convert(
  checkpoint: string,
  folder: string,
  precision: Precision,
  onShare?: OnShare,
): Promise<Manifest> {
  const description = describeModel(
    checkpoint,
    readJson(join(checkpoint, 'config.json'), z.looseObject({})),
  )
  const { architecture } = description
  const weights = await openWeights(checkpoint)
  const vocabulary = await prepareVocabulary(checkpoint, folder, description)
  const blueprint = { architecture, weights, product: products[precision] }
  OnnxGraph.write(join(folder, 'encoder.onnx'), (graph) => buildEncoder(graph, blueprint))
  OnnxGraph.write(join(folder, 'step.onnx'), (graph) => buildStep(graph, blueprint))
  writeEmbeddings(folder, weights, precision)
  onShare?.(1)
  return { architecture, ...vocabulary }
}
