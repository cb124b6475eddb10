import type { DeviceChoice } from '../core/devices/choice.ts'
import type { FileOptions } from '../core/translate/translate-file.ts'

export interface ModelFlags {
  readonly model?: string
  readonly threads?: number
  readonly device?: DeviceChoice
}

export interface TranslateFlags extends FileOptions, ModelFlags {
  readonly text?: string
  readonly json?: boolean
}

export interface EvalFlags extends Omit<ModelFlags, 'model'> {
  readonly ref: string
  readonly hyp?: string[]
  readonly src?: string
  readonly model?: string[]
  readonly beam?: number[]
  readonly diagnose: number | false
  readonly json?: boolean
  readonly report?: string
  readonly rate?: string
  readonly rateLines: number
  readonly force?: boolean
}

export interface DoctorFlags {
  readonly model?: string
  readonly retry?: boolean
  readonly getCuda?: boolean
  readonly json?: boolean
}
