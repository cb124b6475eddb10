import type { Architecture } from '../architecture.ts'
import type { Build } from '../converted-model.ts'
import type { Weights } from '../weights.ts'
import type { Product } from './product.ts'

/** All that a model's graphs are built from. */
export interface Blueprint<Body extends Architecture = Architecture> extends Build {
  readonly architecture: Body
  readonly weights: Weights
  readonly product: Product
  /** For the output layer and for what follows a smooth activation, where outliers hurt most. */
  readonly carefulProduct: Product
  /** Whether keys and values are float16 while they are outside the graphs. */
  readonly halvesCaches: boolean
  readonly shortlist?: readonly number[]
  /** Awaited after each layer, so that a long conversion can be followed and stopped. */
  readonly layerDone: () => Promise<void>
}
