import type { Pair } from '../../core/store/pair.ts'
import type { FileReport } from '../../core/translate/translate-file.ts'
import type { Link } from '../../core/translate/translation.ts'
import type { WordingQuery } from '../../preload/aids.ts'
import type { Outcome } from '../../preload/outcome.ts'
import type { RecognisedText, TextTranslation } from '../../preload/state.ts'
import { ChildProcess } from '../child-process.ts'
import type { SharedState } from '../shared-state.ts'
import { GpuRelay } from './gpu-relay.ts'
import type {
  DocumentOrder,
  Progress,
  Style,
  TranslationEvents,
  TranslationService,
  Written,
} from './service.ts'

type Child = ChildProcess<TranslationService, TranslationEvents> & {
  readonly opened: Promise<Outcome<null>>
  readonly gpus: GpuRelay
}

export interface Control {
  readonly signal?: AbortSignal
  readonly onProgress?: (progress: Progress) => void
}

/** A task is given up when it has met this many crashes without getting any further. */
const mostCrashes = 3
const idle = { milliseconds: 10 * 60_000, megabytes: 700 }

/** Runs tasks in the translation process, which it starts, restarts and puts to sleep. */
export class Supervisor {
  readonly #state: SharedState
  readonly #progress = new Map<number, (progress: Progress) => void>()
  #child: Child | undefined
  #lastTask = 0
  #quit = false
  readonly #idleTimer = setTimeout(() => this.#sleepIfLarge(), idle.milliseconds)

  constructor(state: SharedState) {
    this.#state = state
    state.follow(
      ({ model, settings }) => `${model} ${settings.device}`,
      () => this.restart(),
    )
  }

  text(text: string, control: Control): Promise<Outcome<TextTranslation>> {
    return this.#run((remote, task) => remote.text(task, text, this.#style()), control)
  }

  document(order: DocumentOrder, control: Control): Promise<Outcome<FileReport & Written>> {
    return this.#run((remote, task) => remote.document(task, order), control)
  }

  wordings(query: WordingQuery, control: Control): Promise<Outcome<string[]>> {
    return this.#run((remote, task) => remote.wordings(task, query, this.#style()), control)
  }

  linkWords(pair: Pair): Promise<Outcome<Link[]>> {
    return this.#run((remote) => remote.linkWords(pair), {})
  }

  recognise(picture: Uint8Array, control: Control = {}): Promise<Outcome<RecognisedText>> {
    return this.#run((remote, task) => remote.recognise(task, picture), control)
  }

  /** Tasks under way go on in the new process. */
  restart({ retry = false } = {}): void {
    this.#child?.stop()
    this.#running(retry)
  }

  /** Tasks under way end as cancelled. */
  quit(): void {
    this.#quit = true
    this.#child?.stop()
  }

  #style(): Style {
    const { beam, separators } = this.#state.current.settings
    return { beam, separators }
  }

  #running(retry = false): Child {
    if (this.#child && !this.#child.ended) return this.#child
    const gpus = new GpuRelay()
    const forked = new ChildProcess<TranslationService, TranslationEvents>('translation', {
      ...gpus.requests,
      devices: (devices) => this.#state.update({ devices }),
      deviceNotice: (deviceNotice) => this.#state.update({ deviceNotice }),
      progress: (task, progress) => this.#progress.get(task)?.(progress),
    })
    forked.onExit(() => gpus.stop())
    const { model, settings } = this.#state.current
    const opened = forked.remote.open({ model, device: settings.device, retry })
    const child = (this.#child = Object.assign(forked, { opened, gpus }))
    this.#state.update({ engine: { status: 'loading' }, deviceNotice: undefined })
    void child.opened
      .catch((): Outcome<null> => ({ failure: { code: 'crashed' } }))
      .then(({ failure }) => {
        if (child !== this.#child || child.ended === 'stopped') return
        this.#state.update({
          engine: failure ? { status: 'failed', failure } : { status: 'ready' },
        })
      })
    return child
  }

  async #run<T>(
    start: (remote: Child['remote'], task: number) => Promise<Outcome<T>>,
    { signal, onProgress }: Control,
  ): Promise<Outcome<T>> {
    const task = ++this.#lastTask
    let crashes = 0
    let furthest = 0
    this.#progress.set(task, (progress) => {
      const { phase, share } = progress
      if (phase === 'translating' && share > furthest) [furthest, crashes] = [share, 0]
      onProgress?.(progress)
    })
    const cancel = (): void => void this.#child?.remote.cancel.asEvent(task).catch(() => undefined)
    signal?.addEventListener('abort', cancel)
    try {
      while (crashes < mostCrashes) {
        if (this.#quit) return { failure: { code: 'cancelled' } }
        const child = this.#running()
        try {
          const { failure } = await child.opened
          if (signal?.aborted) return { failure: { code: 'cancelled' } }
          return failure ? { failure } : await start(child.remote, task)
        } catch {
          if (child.ended !== 'stopped') crashes++
        }
      }
      return { failure: { code: 'crashed' } }
    } finally {
      signal?.removeEventListener('abort', cancel)
      this.#progress.delete(task)
      this.#idleTimer.refresh()
    }
  }

  /** Ending the process is the one sure way to give a large model's memory back. */
  #sleepIfLarge(): void {
    if (this.#progress.size > 0 || !this.#child) return
    if (this.#child.megabytes < idle.megabytes && !this.#child.gpus.isBusy) return
    this.#child.stop()
    this.#state.update({ engine: { status: 'asleep' } })
  }
}
