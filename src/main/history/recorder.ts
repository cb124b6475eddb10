import type { NewEntry } from '../../core/store/history-entry.ts'
import { logError } from '../log.ts'
import type { SharedState } from '../shared-state.ts'
import type { Store } from '../store/start-store.ts'
import { judgeEdit } from './typing-burst.ts'

export interface Typed {
  /** Changes when the user clears or replaces the whole text. */
  readonly burst: number
  readonly source: string
  readonly translation: string
}

const settleMilliseconds = 1000

/** Decides what goes into the history: nothing when it is off, no secret, and a burst only once. */
export class Recorder {
  readonly #history: Store
  readonly #state: SharedState
  /** What password managers marked as concealed since the app started. Kept only in memory. */
  readonly #secrets = new Set<string>()
  #secretBurst: number | undefined
  #recorded: Typed | undefined
  #pending: Typed | undefined
  #lastAdded: NewEntry | undefined
  readonly #settled = setTimeout(() => this.flush(), settleMilliseconds)

  constructor(history: Store, state: SharedState) {
    this.#history = history
    this.#state = state
  }

  conceal(secret: string): void {
    if (secret.trim()) this.#secrets.add(squeezed(secret))
  }

  add(entry: NewEntry): void {
    // The hotkey, pressed again on the same text.
    const repeated = entry.kind === 'clipboard' && this.#lastAdded?.source === entry.source
    if (repeated || !this.#state.current.settings.keepHistory) return
    if (entry.kind === 'clipboard' && this.#holdsSecret(entry.source)) return
    this.flush()
    this.#lastAdded = entry.kind === 'clipboard' ? entry : undefined
    this.#history.add(entry).catch(logError)
  }

  /** Once a burst has held a secret none of it is kept, since an edited secret is still one. */
  noteTyping(burst: number, source: string): void {
    if (this.#holdsSecret(source)) this.#secretBurst = burst
  }

  addTyped(typed: Typed): void {
    if (typed.burst === this.#secretBurst || !this.#state.current.settings.keepHistory) return
    if (typed.burst !== this.#pending?.burst) this.flush()
    else if (judgeEdit(this.#pending.source, typed.source) === 'ignore') return
    this.#pending = typed
    this.#settled.refresh()
  }

  /** Writes typed text that is still waiting for a pause. */
  flush(): void {
    const [before, typed] = [this.#recorded, this.#pending]
    this.#pending = undefined
    if (!typed) return
    const edit = before?.burst === typed.burst ? judgeEdit(before.source, typed.source) : 'add'
    if (edit === 'ignore') return
    this.#recorded = typed
    const { source, translation } = typed
    this.#history.addTyped({ source, translation }, edit === 'rewrite').catch(logError)
  }

  /** After entries were deleted, the same text is news again. */
  forget(): void {
    this.#lastAdded = undefined
  }

  #holdsSecret(text: string): boolean {
    if (this.#secrets.size === 0) return false
    const haystack = squeezed(text)
    return [...this.#secrets].some((secret) => haystack.includes(secret))
  }
}

/** Pasting and unwrapping change line ends, and hyphens before them. */
function squeezed(text: string): string {
  return text.normalize('NFC').replace(/[\s-]+/g, '')
}
