import type { Failure, Outcome } from '../../preload/outcome.ts'

/** The last failure of a page's requests, until it is dismissed or another one succeeds. */
export class Trouble {
  failure: Failure | undefined = $state.raw()

  /** Gives nothing if the request failed or the user cancelled it. */
  async attempt<T>(request: Promise<Outcome<T>>): Promise<{ value: T } | undefined> {
    const outcome = await request
    this.failure = outcome.failure?.code === 'cancelled' ? undefined : outcome.failure
    return outcome.failure ? undefined : outcome
  }
}
