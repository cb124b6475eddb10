import type { Part } from '../../part.ts'
import type { DropCap } from './drop-cap.ts'
import type { Numbering } from './numbering.ts'
import type { WordFormat } from './run-format.ts'
import type { Styles } from './styles.ts'

/** A part with Word paragraphs in it, as it is being read. */
export interface Story {
  readonly part: Part
  readonly styles: Styles
  readonly numbering: Numbering
  /** By their markup. A long document has few. */
  readonly formats: Map<string, WordFormat>
  /** The instructions of fields that began in an earlier paragraph. */
  readonly openFields: string[]
  /** Waiting for the paragraph that it begins. */
  dropCap?: DropCap
}
