import { SvelteMap } from 'svelte/reactivity'
import type { Events } from '../../preload/contract.ts'
import type { Job, JobStage } from '../../preload/job.ts'
import type { Failure } from '../../preload/outcome.ts'
import { dich } from '../app.svelte.ts'

/** A mirror of main's queue of documents. */
class Queue {
  readonly #byId = new SvelteMap<number, Job>()
  readonly jobs = $derived([...this.#byId.values()])
  readonly unfinished = $derived(this.ids('waiting', 'running', 'paused', 'exists', 'locked'))
  /** Why the last files that were dropped or picked were not taken. */
  refusal: Failure | undefined = $state.raw()

  ids(...statuses: JobStage['status'][]): number[] {
    return this.jobs.filter(({ stage }) => statuses.includes(stage.status)).map(({ id }) => id)
  }

  update({ changed, removed }: Events['jobs']): void {
    for (const job of changed) this.#byId.set(job.id, job)
    for (const id of removed) this.#byId.delete(id)
  }
}

export const queue = new Queue()

dich.on('jobs', (change) => queue.update(change))
dich.on('documentsRefused', (failure) => (queue.refusal = failure))
dich.on('navigate', () => (queue.refusal = undefined))
