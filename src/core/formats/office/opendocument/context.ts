import type { Job } from '../job.ts'
import type { Part } from '../part.ts'
import type { DerivedStyles } from './derived-styles.ts'
import type { Styles } from './styles.ts'

/** A part as it is being read. */
export interface Context {
  readonly part: Part
  /** The name of the document's body, such as `office:text`. */
  readonly kind: string
  readonly styles: Styles
  readonly derived: (job: Job) => DerivedStyles
}
