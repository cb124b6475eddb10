export type Side = 'encoder' | 'decoder'

export type Positions =
  /** Half sines and half cosines, whose wavelength grows 10,000-fold in `steps` steps. */
  | { readonly kind: 'sinusoid'; readonly first: number; readonly steps: number }
  | { readonly kind: 'learned'; readonly first: number }
  /** No position is added. Attention scores get a bias by distance instead. */
  | { readonly kind: 'relative'; readonly farthest: number }
  | { readonly kind: 'none' }

/** What the engine needs to know of any network. */
interface Sizes {
  readonly width: number
  readonly heads: number
  readonly headSize: number
  readonly encoderLayers: number
  readonly decoderLayers: number
  readonly vocabulary: number
  readonly embeddingScale: number
  readonly positions: Positions
  readonly logitScale: number
}

/** All that differs between the families of Transformers, for the one graph builder. */
export interface Transformer extends Sizes {
  readonly body: 'transformer'
  /** Whether the embedded tokens are normalised before the first layer. */
  readonly embeddingNorm: boolean
  /** `before` each block and once more at the end, or `after` each block. */
  readonly normPlace: 'before' | 'after'
  /** T5's layers have no biases, and its norms do not subtract the mean. */
  readonly biases: boolean
  readonly epsilon: number
  readonly activation: 'relu' | 'gelu' | 'gelu-tanh' | 'swish'
  /** Whether the activation is multiplied by a second projection. */
  readonly gated: boolean
  readonly queryScale: number
}

export type Architecture = Transformer | (Sizes & { readonly body: 'lstm' })
