import type { Architecture } from './architecture.ts'
import type { Vocabulary } from './vocabulary/prepare-vocabulary.ts'

/** Of the matrix products. With `int8-weights`, the kernel gets the other side in float32. */
export type Precision = 'int8' | 'int8-weights' | 'fp16' | 'fp32'

/** Where keys and values are between steps: read in place, kept on the GPU, or sent to it each time. */
export type Caching = 'borrowed' | 'resident' | 'uploaded'

/** All that a device decides about a model's graphs. */
export interface Build {
  readonly precision: Precision
  readonly caching: Caching
}

/** WebGPU's kernel for many rows is slow on a few, so the step is built a second time for those. */
export function hasFewRowsStep({ precision }: Build): boolean {
  return precision === 'int8-weights'
}

export interface Manifest extends Vocabulary {
  readonly architecture: Architecture
}

/** Told how far a conversion is, from 0 to 1. It may throw, to stop it. */
export type OnShare = (share: number) => void

export interface ConvertedModel extends Manifest, Build {
  readonly folder: string
  /** Changes whenever the checkpoint or the converter does. */
  readonly stamp: string
}
