import type { FileReport } from '../../core/translate/translate-file.ts'
import type { Outcome } from '../../preload/outcome.ts'
import type { Settings } from '../../preload/settings.ts'
import type { RecognisedText, TextTranslation } from '../../preload/state.ts'

export type Style = Pick<Settings, 'beam' | 'separators'>

export interface DocumentOrder extends Style {
  readonly path: string
  readonly bilingual: boolean
  /** The file in which finished sentences are kept. */
  readonly journal: string
  readonly password?: string
  readonly ifExists?: 'replace' | 'keep-both'
}

export interface Progress {
  readonly phase: 'reading' | 'translating'
  /** From 0 to 1, in each phase. */
  readonly share: number
}

/** What the translation process does for main. A task's number is for progress and cancelling. */
export interface TranslationService {
  open(model: string): Promise<Outcome<null>>
  text(task: number, text: string, style: Style): Promise<Outcome<TextTranslation>>
  document(task: number, order: DocumentOrder): Promise<Outcome<FileReport>>
  recognise(task: number, picture: Uint8Array): Promise<Outcome<RecognisedText>>
  cancel(task: number): void
}

export interface TranslationEvents {
  progress(task: number, progress: Progress): void
}
