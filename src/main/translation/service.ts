import type { GpuService } from '../../core/devices/gpu-service.ts'
import type { DeviceNotice } from '../../core/devices/reasons.ts'
import type { DeviceReport } from '../../core/devices/report.ts'
import type { Pair } from '../../core/store/pair.ts'
import type { FileReport } from '../../core/translate/translate-file.ts'
import type { Link } from '../../core/translate/translation.ts'
import type { WordingQuery } from '../../preload/aids.ts'
import type { Outcome } from '../../preload/outcome.ts'
import type { Settings } from '../../preload/settings.ts'
import type { RecognisedText, TextTranslation } from '../../preload/state.ts'

export type Style = Pick<Settings, 'beam' | 'separators'>

export interface Opening extends Pick<Settings, 'device'> {
  readonly model: string
  /** Forget what earlier trials of the devices found. */
  readonly retry: boolean
}

export interface Written {
  readonly output: string
  /** Differs once anything else has changed the file. */
  readonly stamp: string
}

export interface DocumentOrder extends Style {
  readonly path: string
  readonly bilingual: boolean
  /** The file in which finished sentences are kept. */
  readonly journal: string
  readonly password?: string
  readonly ifExists?: 'replace' | 'keep-both'
  /** The earlier result to write over, and sentences that must stay as they are in it. */
  readonly revision?: Written & { readonly keep: readonly Pair[] }
}

export interface Progress {
  readonly phase: 'reading' | 'translating'
  /** From 0 to 1, in each phase. */
  readonly share: number
}

/** What the translation process does for main. A task's number is for progress and cancelling. */
export interface TranslationService {
  open(opening: Opening): Promise<Outcome<null>>
  text(task: number, text: string, style: Style): Promise<Outcome<TextTranslation>>
  document(task: number, order: DocumentOrder): Promise<Outcome<FileReport & Written>>
  wordings(task: number, query: WordingQuery, style: Style): Promise<Outcome<string[]>>
  linkWords(pair: Pair): Promise<Outcome<Link[]>>
  recognise(task: number, picture: Uint8Array): Promise<Outcome<RecognisedText>>
  cancel(task: number): void
}

/** The translation process numbers its GPU processes. */
export interface GpuRequests {
  startGpu(id: number, environment: Record<string, string>): void
  openGpu(id: number, ...job: Parameters<GpuService['open']>): ReturnType<GpuService['open']>
  decodeOnGpu(
    id: number,
    ...job: Parameters<GpuService['decode']>
  ): ReturnType<GpuService['decode']>
  stopGpu(id: number): void
}

export interface TranslationEvents extends GpuRequests {
  devices(report: DeviceReport): void
  deviceNotice(notice: DeviceNotice): void
  progress(task: number, progress: Progress): void
}
