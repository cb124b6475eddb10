import type { Architecture } from '../architecture.ts'
import type { Build } from '../converted-model.ts'
import type { Weights } from '../weights.ts'
import type { OnnxGraph, Value } from './onnx-graph.ts'
import { calibratedLinear, type Linear, type Product } from './product.ts'

/** All that a model's graphs are built from. */
export interface Blueprint<Body extends Architecture = Architecture> extends Build {
  readonly architecture: Body
  readonly weights: Weights
  readonly product: Product
  /** For the output layer and for what follows a smooth activation, where outliers hurt most. */
  readonly carefulProduct: Product
  /** How large some layers' inputs get, by name. `models/recipe/calibration.py` measures it. */
  readonly inputPeaks?: Readonly<Record<string, number>>
  /** Whether keys and values are float16 while they are outside the graphs. */
  readonly halvesCaches: boolean
  readonly shortlist?: readonly number[]
  /** Awaited after each layer, so that a long conversion can be followed and stopped. */
  readonly layerDone: () => Promise<void>
}

/** Rows that are yet to pass a ReLU, or that call for the careful product. */
export type RowsKind = 'relu' | 'careful'

/** Readies `rows`, the input of the layer `name`, in the quickest way that is safe. */
export function linearOn(
  graph: OnnxGraph,
  { precision, inputPeaks, product, carefulProduct }: Blueprint,
  name: string,
  rows: Value,
  kind?: RowsKind,
): Linear {
  const [peak, relu] = [inputPeaks?.[name], kind === 'relu']
  if (peak && precision === 'int8') return calibratedLinear(graph, rows, peak, relu)
  return (kind === 'careful' ? carefulProduct : product)(graph, rows, relu)
}
