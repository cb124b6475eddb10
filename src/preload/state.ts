import type { DeviceNotice } from '../core/devices/reasons.ts'
import type { DeviceReport } from '../core/devices/report.ts'
import type { InstallProgress } from '../core/library/model-library.ts'
import type { Trouble } from '../core/store/database-file.ts'
import type { Sentence } from '../core/translate/translation.ts'
import type { Failure, Outcome } from './outcome.ts'
import type { Settings } from './settings.ts'

export type Language = 'vi' | 'en'
export type Page =
  'text' | 'documents' | 'review' | 'history' | 'glossary' | 'memory' | 'models' | 'settings'

export type Engine =
  | { readonly status: 'loading' | 'ready' | 'asleep' }
  | { readonly status: 'failed'; readonly failure: Failure }

/** Something that went wrong with the app's own files. */
export interface Notice {
  readonly code: 'settings-damaged' | `${'history' | 'aids'}-${Trouble}`
  readonly path: string
}

/** What every window shows. Main owns it and sends it whole after each change. */
export interface AppState {
  readonly settings: Settings
  readonly language: Language
  /** The id of the model in use. */
  readonly model: string
  readonly engine: Engine
  readonly devices?: DeviceReport
  /** The latest since the model was opened. */
  readonly deviceNotice?: DeviceNotice
  readonly cudaDownload?: 'running' | 'failed'
  /** The model that is being looked up, installed or removed. */
  readonly modelWork?: { readonly id: string; readonly progress?: InstallProgress }
  readonly hotkeyRefused: boolean
  readonly notices: readonly Notice[]
  readonly about: {
    readonly version: string
    readonly platform: string
    readonly dataFolder: string
    /** Does what the hotkey does, for the system's own keyboard settings. */
    readonly clipboardCommand: string
  }
}

export interface TextTranslation {
  /** With hard-wrapped lines rejoined. The sentences' source ranges refer to this. */
  readonly source: string
  readonly text: string
  readonly sentences: readonly Pick<Sentence, 'source' | 'target' | 'flags' | 'remembered'>[]
  readonly flagged: TextTranslation['sentences']
}

export interface RecognisedText {
  readonly text: string
  readonly doubtful: boolean
}

export interface PopupState {
  readonly pinned: boolean
  readonly source: string
  /** The source was read from a picture, and may be misread. */
  readonly doubtful: boolean
  /** Missing until the work is over. */
  readonly outcome?: Outcome<TextTranslation>
}
