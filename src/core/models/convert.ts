import { join } from 'node:path'
import { type Architecture, readArchitecture } from './architecture.ts'
import type { Precision } from './converted-model.ts'
import { writeEmbeddings } from './embedding-table.ts'
import { buildEncoder } from './graph/encoder-graph.ts'
import { OnnxGraph } from './graph/onnx-graph.ts'
import { products } from './graph/product.ts'
import { buildStep } from './graph/step-graph.ts'
import { openSafetensors } from './safetensors.ts'

/** Writes a checkpoint's graphs and embedding table into `folder`. */
export function convert(checkpoint: string, folder: string, precision: Precision): Architecture {
  const architecture = readArchitecture(checkpoint)
  const weights = openSafetensors(join(checkpoint, 'model.safetensors'))
  try {
    const blueprint = { architecture, weights, product: products[precision] }
    OnnxGraph.write(join(folder, 'encoder.onnx'), (graph) => buildEncoder(graph, blueprint))
    OnnxGraph.write(join(folder, 'step.onnx'), (graph) => buildStep(graph, blueprint))
    writeEmbeddings(folder, weights, precision)
  } finally {
    weights.close()
  }
  return architecture
}
