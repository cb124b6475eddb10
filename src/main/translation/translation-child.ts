import { createBirpc, type BirpcReturn } from 'birpc'
import { app, utilityProcess, type UtilityProcess } from 'electron'
import { join } from 'node:path'
import type { Outcome } from '../../preload/outcome.ts'
import { log } from '../log.ts'
import type { TranslationEvents, TranslationService } from './service.ts'

export type Remote = BirpcReturn<TranslationService, TranslationEvents>

/** One life of the translation process, with one model. Calls are rejected once it has ended. */
export class TranslationChild {
  readonly remote: Remote
  readonly opened: Promise<Outcome<null>>
  readonly #process: UtilityProcess
  #ended: 'stopped' | 'crashed' | undefined

  constructor(model: string, events: TranslationEvents) {
    this.#process = utilityProcess.fork(join(import.meta.dirname, 'translation-process.cjs'), [], {
      serviceName: 'Dich translation',
      // ONNX Runtime reports to Microsoft unless this is set when it loads.
      env: { ...process.env, ORT_DISABLE_TELEMETRY: '1' },
      // Libraries may print the text that they choke on.
      stdio: 'ignore',
    })
    this.remote = createBirpc<TranslationService, TranslationEvents>(events, {
      post: (message) => this.#process.postMessage(message),
      on: (receive) => this.#process.on('message', receive),
      timeout: -1,
    })
    this.#process.once('exit', (code) => {
      if (this.#ended) return
      log(`the translation process ended with code ${code}`)
      this.#ended = 'crashed'
      this.remote.$close()
    })
    this.opened = this.remote.open(model)
  }

  get ended(): 'stopped' | 'crashed' | undefined {
    return this.#ended
  }

  get megabytes(): number {
    const metrics = app.getAppMetrics().find(({ pid }) => pid === this.#process.pid)
    return (metrics?.memory.workingSetSize ?? 0) / 1024
  }

  stop(): void {
    if (this.#ended) return
    this.#ended = 'stopped'
    this.remote.$close()
    // A process that has not spawned yet cannot be killed.
    if (!this.#process.kill()) this.#process.once('spawn', () => this.#process.kill())
  }
}
