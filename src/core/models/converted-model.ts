import type { Architecture } from './architecture.ts'
import type { Vocabulary } from './vocabulary/prepare-vocabulary.ts'

export type Precision = 'int8' | 'fp32'

export interface Manifest extends Vocabulary {
  readonly architecture: Architecture
}

/** Told how far a conversion is, from 0 to 1. It may throw, to stop it. */
export type OnShare = (share: number) => void

export interface ConvertedModel extends Manifest {
  readonly folder: string
  readonly precision: Precision
  /** Changes whenever the checkpoint or the converter does. */
  readonly stamp: string
}
