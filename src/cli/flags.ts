import type { ModelOptions } from '../core/translate/text-model.ts'
import type { FileOptions } from '../core/translate/translate-file.ts'

export interface TranslateFlags extends FileOptions, ModelOptions {
  readonly text?: string
  readonly json?: boolean
}

export interface EvalFlags {
  readonly ref: string
  readonly hyp?: string[]
  readonly src?: string
  readonly model?: string[]
  readonly beam?: number[]
  readonly threads?: number
  readonly diagnose: number | false
  readonly json?: boolean
  readonly report?: string
  readonly rate?: string
  readonly rateLines: number
  readonly force?: boolean
}
