import type { ReviewedPair } from '../../preload/aids.ts'
import { Trouble } from '../controls/trouble.svelte.ts'
import { dich } from '../app.svelte.ts'
import { navigation } from '../shell/navigation.svelte.ts'
import { typing } from '../text/typing.svelte.ts'

export interface Editing {
  readonly index: number
  /** As it was opened. The typed text may be replaced before the correction is kept. */
  readonly pair: ReviewedPair
  /** Where the word that was clicked starts. */
  readonly word?: number
  draft: string
}

/** The sentences of a finished job or of the typed text, and the one that is being edited. */
class Review {
  readonly trouble = new Trouble()
  job: number | undefined = $state()
  editing: Editing | undefined = $state()
  #jobPairs: readonly ReviewedPair[] = $state.raw([])
  #accepted: Promise<unknown> = Promise.resolve()

  readonly pairs = $derived(this.job === undefined ? typedPairs() : this.#jobPairs)
  readonly flagged = $derived(this.pairs.flatMap(({ flags }, i) => (flags.length > 0 ? [i] : [])))

  async open(job?: number): Promise<void> {
    this.#jobPairs = job === undefined ? [] : await dich.ask('reviewJob', job)
    this.job = job
    this.editing = this.trouble.failure = undefined
    navigation.page = 'review'
  }

  async reload(job: number): Promise<void> {
    const pairs = await dich.ask('reviewJob', job)
    if (job === this.job) this.#jobPairs = pairs
  }

  edit(index: number, word?: number): void {
    if (index === this.editing?.index) return
    void this.leave()
    const pair = this.pairs[index]!
    this.editing = { index, pair, word, draft: pair.translation }
  }

  /** Going elsewhere keeps what was typed; only Esc drops it. Ends when the text shows it. */
  async leave(): Promise<void> {
    const { editing } = this
    if (editing && editing.draft !== editing.pair.translation) this.accept()
    this.editing = undefined
    await this.#accepted
  }

  accept(): void {
    const { editing, job } = this
    this.editing = undefined
    if (editing?.draft.trim()) this.#accepted = this.#remember(editing, job)
  }

  async #remember(editing: Editing, job?: number): Promise<void> {
    const english = editing.pair.source
    const request = dich.ask('addToMemory', { english, vietnamese: editing.draft })
    const correction = (await this.trouble.attempt(request))?.value
    if (!correction) {
      this.editing = editing
      return
    }
    typing.translate()
    if (job === undefined) return typing.answered
    const changed = new Map(await dich.ask('correctJob', job, correction))
    if (job === this.job) this.#jobPairs = this.#jobPairs.map((pair, i) => changed.get(i) ?? pair)
  }
}

function typedPairs(): ReviewedPair[] {
  const { result } = typing
  return (result?.sentences ?? []).map(({ source, target, ...rest }) => ({
    source: result!.source.slice(source.start, source.end),
    translation: result!.text.slice(target.start, target.end),
    ...rest,
  }))
}

export const review = new Review()
