import * as z from 'zod/mini'
import type { InstallPlan, ModelInfo, SelfTest } from '../core/library/model-library.ts'
import type { Entry, Hits } from '../core/store/history-entry.ts'
import type { SentencePair } from '../core/translate/translate-document.ts'
import type { Job } from './job.ts'
import type { Failure, Outcome } from './outcome.ts'
import { settingsSchema } from './settings.ts'
import type { AppState, Page, PopupState, RecognisedText, TextTranslation } from './state.ts'

const none = z.tuple([])
const id = z.int()
const place = z.enum(['file', 'folder'])
const search = z.object({
  query: z.string(),
  kind: z.optional(z.enum(['typed', 'clipboard', 'document'])),
  favourite: z.optional(z.boolean()),
  since: z.optional(z.int()),
})
const cursor = z.object({ accented: z.boolean(), before: id })

/** All that a page may ask of main, with the arguments that main accepts. */
export const requests = {
  /** Also tells main that the page now listens for events. */
  connect: none,
  changeSettings: z.tuple([z.partial(settingsSchema)]),
  restartEngine: none,
  suspendHotkey: z.tuple([z.boolean()]),
  dismissNotices: none,
  openDataFolder: none,
  copy: z.tuple([z.string()]),

  /** Calls with one burst number share a history entry. Text that is not edited gets none. */
  translateTyped: z.tuple([z.string(), z.object({ burst: id, edited: z.boolean() })]),
  notePaste: z.tuple([id]),
  recognise: z.tuple([z.instanceof(Uint8Array)]),

  addDocuments: z.tuple([z.array(z.string())]),
  pickDocuments: z.tuple([place]),
  pauseJobs: z.tuple([z.array(id)]),
  resumeJobs: z.tuple([z.array(id)]),
  removeJobs: z.tuple([z.array(id)]),
  replaceResult: z.tuple([id]),
  keepBothResults: z.tuple([id]),
  unlockJob: z.tuple([id, z.string()]),
  flaggedSentences: z.tuple([id]),
  openJob: z.tuple([id, place]),

  searchHistory: z.tuple([search, z.optional(cursor)]),
  getEntry: z.tuple([id]),
  openEntry: z.tuple([id, place]),
  favourEntry: z.tuple([id, z.boolean()]),
  removeEntry: z.tuple([id]),
  restoreEntry: z.tuple([id]),
  clearHistory: none,
  exportHistory: z.tuple([search]),

  listModels: none,
  useModel: z.tuple([z.string()]),
  planModel: z.tuple([z.string()]),
  planModelFolder: none,
  addPlannedModel: none,
  removeModel: z.tuple([z.string()]),
  cancelModelWork: none,

  fitPopup: z.tuple([z.int()]),
  pinPopup: z.tuple([z.boolean()]),
  closePopup: none,
  expandPopup: none,
}

interface Replies {
  connect: { state: AppState; jobs: readonly Job[] }
  translateTyped: Outcome<TextTranslation>
  recognise: Outcome<RecognisedText>
  flaggedSentences: readonly SentencePair[]
  /** Whether the file could be opened. */
  openJob: boolean
  openEntry: boolean
  listModels: readonly ModelInfo[]
  planModel: Outcome<InstallPlan>
  planModelFolder: Outcome<InstallPlan>
  addPlannedModel: Outcome<SelfTest>
  removeModel: Outcome<void>
  searchHistory: Hits
  getEntry: Entry | undefined
  exportHistory: 'saved' | 'cancelled' | 'failed'
}

/** All that main may tell a page. */
export interface Events {
  state: AppState
  jobs: { readonly changed: readonly Job[]; readonly removed: readonly number[] }
  documentsRefused: Failure
  typedProgress: number
  historyChanged: undefined
  navigate: Page
  openText: RecognisedText
  command: 'new-text' | 'copy-translation' | 'find'
  popup: PopupState | undefined
}

export type Request = keyof typeof requests
export type Arguments<R extends Request> = z.infer<(typeof requests)[R]>
export type Reply<R extends Request> = R extends keyof Replies ? Replies[R] : unknown

/** What the preload script gives a page, as `window.dich`. */
export interface Bridge {
  ask<R extends Request>(request: R, ...args: Arguments<R>): Promise<Reply<R>>
  /** Returns the way to stop listening. */
  on<E extends keyof Events>(event: E, listener: (payload: Events[E]) => void): () => void
  pathOf(file: File): string
}
