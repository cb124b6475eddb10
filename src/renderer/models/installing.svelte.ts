import type { InstallPlan } from '../../core/library/model-library.ts'
import type { Failure, Outcome } from '../../preload/outcome.ts'
import { app, dich } from '../app.svelte.ts'
import { toast } from '../shell/toast.svelte.ts'

/** An install's steps. They outlast the page, since the user goes on translating meanwhile. */
class Installing {
  /** Waiting for the user's yes. */
  plan: InstallPlan | undefined = $state.raw()
  failure: Failure | undefined = $state.raw()

  /** Without a name, the user picks a folder. */
  async propose(name?: string): Promise<void> {
    this.plan = await this.#try(name ? dich.ask('planModel', name) : dich.ask('planModelFolder'))
  }

  async agree(): Promise<void> {
    const test = await this.#try(dich.ask('addPlannedModel'))
    if (test) toast.show(app.words.models.verdicts[test.verdict])
  }

  async remove(id: string): Promise<void> {
    await this.#try(dich.ask('removeModel', id))
  }

  async #try<T>(step: Promise<Outcome<T>>): Promise<T | undefined> {
    this.failure = undefined
    const { value, failure } = await step
    if (failure?.code !== 'cancelled') this.failure = failure
    return value
  }
}

export const installing = new Installing()
