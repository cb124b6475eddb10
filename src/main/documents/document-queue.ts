import { basename } from 'node:path'
import type { Events } from '../../preload/contract.ts'
import type { Job, JobStage } from '../../preload/job.ts'
import type { Failure, Outcome } from '../../preload/outcome.ts'
import { logError } from '../log.ts'
import type { DocumentOrder, Progress } from '../translation/service.ts'
import type { Control } from '../translation/supervisor.ts'
import { doneStage, type JobResult } from './job-result.ts'
import { Pace } from './pace.ts'
import type { SavedJobs } from './saved-jobs.ts'

/** What the user answered for a job. It is never saved, so after a restart they are asked again. */
type Answers = Pick<DocumentOrder, 'password' | 'ifExists'>
export type JobOrder = Answers & Pick<DocumentOrder, 'path' | 'journal'>

export interface QueueOptions {
  readonly saved: SavedJobs
  readonly translate: (order: JobOrder, control: Control) => Promise<Outcome<JobResult>>
  readonly onChange: (change: Events['jobs']) => void
}

/** Translates documents one at a time, in order. Unfinished jobs outlive the app. */
export class DocumentQueue {
  readonly #options: QueueOptions
  readonly #entries = new Map<number, { job: Job; answers?: Answers; result?: JobResult }>()
  #running: { readonly id: number; readonly controller: AbortController } | undefined
  #lastId = 0

  constructor(options: QueueOptions) {
    this.#options = options
    for (const { id, path, paused, progress } of options.saved.load()) {
      const stage = { status: paused ? 'paused' : 'waiting' } as const
      this.#entries.set(id, { job: { id, name: basename(path), path, progress, stage } })
      this.#lastId = id
    }
    this.#advance()
  }

  get jobs(): Job[] {
    return Array.from(this.#entries.values(), ({ job }) => job)
  }

  result(id: number): JobResult | undefined {
    return this.#entries.get(id)?.result
  }

  revise(id: number, change: Partial<JobResult>): void {
    const entry = this.#entries.get(id)
    if (entry?.result) this.#finish(entry.job, { ...entry.result, ...change })
  }

  /** Finished jobs do not outlive the app, so their journals go when it quits. */
  forgetFinished(): void {
    for (const [id, { result }] of this.#entries) if (result) this.#options.saved.remove(id)
  }

  /** A file that is already on its way is not added again. */
  add(paths: readonly string[]): void {
    const wanted = new Set(paths)
    const known = this.jobs.filter(({ path }) => wanted.has(path))
    for (const { path, stage } of known) if (!isOver(stage)) wanted.delete(path)
    this.remove(known.filter(({ stage }) => stage.status === 'failed').map(({ id }) => id))
    const stage = { status: 'waiting' } as const
    this.#put(
      Array.from(wanted, (path) => ({
        id: ++this.#lastId,
        name: basename(path),
        path,
        progress: 0,
        stage,
      })),
    )
  }

  pause(ids: readonly number[]): void {
    this.#move(ids, ['waiting', 'running'], 'paused')
    this.#stop(ids)
  }

  resume(ids: readonly number[]): void {
    this.#move(ids, ['paused', 'failed'], 'waiting')
  }

  answer(id: number, answers: Answers): void {
    const entry = this.#entries.get(id)
    if (entry) entry.answers = { ...entry.answers, ...answers }
    this.#move([id], ['exists', 'locked'], 'waiting')
  }

  /** Cancels the jobs that are not over. Results stay where they are. */
  remove(ids: readonly number[]): void {
    for (const id of ids) {
      this.#entries.delete(id)
      // The running job's journal is open. It goes when the job has stopped.
      if (id !== this.#running?.id) this.#options.saved.remove(id)
    }
    this.#stop(ids)
    this.#options.onChange({ changed: [], removed: ids })
  }

  #finish(job: Job, result: JobResult): void {
    this.#entries.set(job.id, { job, result })
    this.#put([{ ...job, progress: 1, stage: doneStage(result) }])
  }

  #stop(ids: readonly number[]): void {
    if (this.#running && ids.includes(this.#running.id)) this.#running.controller.abort()
  }

  #move(ids: readonly number[], from: JobStage['status'][], status: 'paused' | 'waiting'): void {
    const jobs = ids.flatMap((id) => this.#entries.get(id)?.job ?? [])
    const moving = jobs.filter(({ stage }) => from.includes(stage.status))
    this.#put(moving.map((job) => ({ ...job, stage: { status } })))
  }

  #put(changed: readonly Job[]): void {
    const { saved, onChange } = this.#options
    for (const job of changed) {
      const { id, path, progress, stage } = job
      this.#entries.set(id, { ...this.#entries.get(id), job })
      // A job that failed after some work, as on a full disk, keeps that work for another try.
      const paused = stage.status === 'paused' || stage.status === 'failed'
      if (stage.status === 'done') saved.finish(id)
      else if (stage.status === 'failed' && progress === 0) saved.remove(id)
      else if (stage.status !== 'running') saved.save({ id, path, progress, paused })
    }
    onChange({ changed, removed: [] })
    this.#advance()
  }

  #advance(): void {
    if (this.#running) return
    const job = this.jobs.find(({ stage }) => stage.status === 'waiting')
    if (!job) return
    this.#running = { id: job.id, controller: new AbortController() }
    void this.#run(job, this.#running.controller.signal)
      .catch(logError)
      .finally(() => {
        this.#running = undefined
        this.#advance()
      })
  }

  async #run(job: Job, signal: AbortSignal): Promise<void> {
    const { saved, translate } = this.#options
    const { id, path } = job
    const { answers } = this.#entries.get(id)!
    const pace = new Pace()
    const onProgress = ({ phase, share }: Progress): void => {
      if (signal.aborted) return
      if (phase === 'reading') {
        this.#put([{ ...job, stage: { status: 'running', read: share } }])
      } else {
        const secondsLeft = pace.secondsLeft(share, performance.now())
        this.#put([{ ...job, progress: share, stage: { status: 'running', secondsLeft } }])
      }
    }
    this.#put([{ ...job, stage: { status: 'running', read: 0 } }])
    const order = { path, journal: saved.journal(id), ...answers }
    const { value, failure } = await translate(order, { signal, onProgress })

    const entry = this.#entries.get(id)
    if (!entry) {
      saved.remove(id)
    } else if (value) {
      this.#finish(job, value)
    } else if (failure.code !== 'cancelled') {
      this.#put([{ ...entry.job, stage: stageAfter(failure, answers) }])
    }
  }
}

function stageAfter(failure: Failure, answers?: Answers): JobStage {
  if (failure.code === 'exists') return { status: 'exists' }
  if (failure.code !== 'password-needed') return { status: 'failed', failure }
  return { status: 'locked', wrongPassword: answers?.password !== undefined }
}

function isOver({ status }: JobStage): boolean {
  return status === 'done' || status === 'failed'
}
