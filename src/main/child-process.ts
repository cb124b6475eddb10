import { createBirpc, type BirpcReturn } from 'birpc'
import { app, utilityProcess, type UtilityProcess } from 'electron'
import { join } from 'node:path'
import { log } from './log.ts'

/** One life of a utility process. Calls to it are rejected once it has ended. */
export class ChildProcess<Service extends object, Events extends object> {
  readonly remote: BirpcReturn<Service, Events>
  readonly #process: UtilityProcess
  #ended: 'stopped' | 'crashed' | undefined

  constructor(name: 'translation' | 'gpu' | 'install', events: Events, environment = {}) {
    this.#process = utilityProcess.fork(join(import.meta.dirname, `${name}-process.cjs`), [], {
      serviceName: `Dich ${name}`,
      // ONNX Runtime reports to Microsoft unless this is set when it loads.
      env: { ...process.env, ...environment, ORT_DISABLE_TELEMETRY: '1' },
      // Libraries may print the text that they choke on.
      stdio: 'ignore',
    })
    this.remote = createBirpc<Service, Events>(events, {
      post: (message) => this.#process.postMessage(message),
      on: (receive) => this.#process.on('message', receive),
      timeout: -1,
    })
    this.#process.once('exit', (code) => {
      if (this.#ended) return
      log(`the ${name} process ended with code ${code}`)
      this.#ended = 'crashed'
      this.remote.$close()
    })
  }

  get ended(): 'stopped' | 'crashed' | undefined {
    return this.#ended
  }

  /** However it ends. */
  onExit(listener: () => void): void {
    this.#process.once('exit', listener)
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
