import type { Diagnosis } from './diagnose.ts'
import type { LineFile } from './test-set.ts'

export interface Speed {
  readonly seconds: number
  readonly linesPerSecond: number
  /** Words of the source. */
  readonly wordsPerSecond: number
}

/** One translation of the test set. All but its lines are known only of a model that ran here. */
export interface System extends LineFile {
  readonly speed?: Speed
  readonly diagnosis?: Diagnosis
}
