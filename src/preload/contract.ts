import * as z from 'zod/mini'
import type { InstallPlan, ModelInfo, SelfTest } from '../core/library/model-library.ts'
import type { FoundCorrections } from '../core/store/corrections.ts'
import type { Entry, Hits } from '../core/store/history-entry.ts'
import type { NearMatch } from '../core/store/near-matches.ts'
import type { Pair } from '../core/store/pair.ts'
import type { Link } from '../core/translate/translation.ts'
import { pairSchema as pair, wordingQuerySchema, type ReviewedPair } from './aids.ts'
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
  retryDevices: none,
  getCuda: none,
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
  openJob: z.tuple([id, place]),

  reviewJob: z.tuple([id]),
  /** Shows a correction, which is already in the memory, wherever the job has its sentence. */
  correctJob: z.tuple([id, pair]),
  /** Fails with `exists` if another program has changed the result, unless told what to do then. */
  saveJob: z.tuple([id, z.optional(z.enum(['replace', 'keep-both']))]),
  wordings: z.tuple([wordingQuerySchema]),
  linkWords: z.tuple([pair]),

  listTerms: none,
  /** Removes the first and puts the second. Answers with the terms that went. */
  changeTerms: z.tuple([z.array(pair), z.array(pair)]),
  pickTerms: none,
  exportTerms: none,

  searchMemory: z.tuple([z.string()]),
  nearInMemory: z.tuple([z.string()]),
  addToMemory: z.tuple([pair]),
  removeFromMemory: z.tuple([z.string()]),
  clearMemory: none,
  importMemory: none,
  exportMemory: none,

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
  reviewJob: readonly ReviewedPair[]
  correctJob: [index: number, ReviewedPair][]
  /** The name of the file. */
  saveJob: Outcome<string>
  wordings: Outcome<string[]>
  linkWords: Outcome<Link[]>
  listTerms: Outcome<Pair[]>
  changeTerms: Outcome<Pair[]>
  pickTerms: Outcome<Pair[]>
  exportTerms: Outcome<void>
  searchMemory: Outcome<FoundCorrections>
  nearInMemory: Outcome<NearMatch[]>
  addToMemory: Outcome<Pair>
  removeFromMemory: Outcome<void>
  clearMemory: Outcome<void>
  importMemory: Outcome<number>
  exportMemory: Outcome<void>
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
