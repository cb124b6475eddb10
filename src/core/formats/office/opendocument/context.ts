import type { XmlElement } from '../../xml.ts'
import type { Job } from '../job.ts'
import type { Part } from '../part.ts'
import type { RunFormat } from '../piece.ts'
import type { DerivedStyles } from './derived-styles.ts'
import type { Cascade, Styles } from './styles.ts'

/** A part as it is being read. */
export interface Context {
  readonly part: Part
  /** The name of the document's body, such as `office:text`. */
  readonly kind: string
  readonly styles: Styles
  readonly derived: (job: Job) => DerivedStyles
  /** By their styles. A long document has few. */
  readonly formats: Map<string, SpanFormat>
}

/** Where some text stands. */
export interface Place {
  readonly paragraph: XmlElement
  /** What it inherits from outside `spans`. */
  readonly cascade: Cascade
  /** Outermost first. */
  readonly spans: readonly XmlElement[]
  /** Charts, messages and fields take no span, nor do links outside Writer. */
  readonly bare?: boolean
}

export interface SpanFormat extends RunFormat {
  readonly cascade: Cascade
  /** Text that is not to be translated: it is `hidden`, or program code or symbols. */
  readonly kept: 'hidden' | 'verbatim' | undefined
  /** The tags around text in this format: as they were, and for Vietnamese. */
  readonly tags: readonly [string, string]
  vietnameseTags(job: Job): [string, string]
}
