import type { InstallPlan } from '../../core/library/model-library.ts'
import type { Outcome } from '../../preload/outcome.ts'
import { app, dich } from '../app.svelte.ts'
import { Trouble } from '../controls/trouble.svelte.ts'
import { toast } from '../shell/toast.svelte.ts'

/** An install's steps. They outlast the page, since the user goes on translating meanwhile. */
class Installing {
  /** Waiting for the user's yes. */
  plan: InstallPlan | undefined = $state.raw()
  readonly trouble = new Trouble()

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
    this.trouble.failure = undefined
    return (await this.trouble.attempt(step))?.value
  }
}

export const installing = new Installing()
