import type { Cursor, Hit, Search } from '../../core/store/history-entry.ts'
import { dich } from '../app.svelte.ts'

/** The pages of a search that have been fetched so far. */
export class Results {
  /** Undefined until the first page is in. */
  hits: readonly Hit[] | undefined = $state.raw()
  next: Cursor | undefined = $state.raw()
  #search: Search = { query: '' }
  #latest = 0
  #fetching = false

  async find(search = this.#search): Promise<void> {
    this.#search = search
    await this.#fetch(undefined)
  }

  async fetchMore(): Promise<void> {
    if (this.next && !this.#fetching) await this.#fetch(this.next)
  }

  async favour(hit: Hit): Promise<void> {
    const favourite = !hit.favourite
    this.hits = this.hits?.map((other) => (other.id === hit.id ? { ...hit, favourite } : other))
    await dich.ask('favourEntry', hit.id, favourite)
  }

  /** Returns the way to undo it. */
  remove(hit: Hit): () => Promise<void> {
    const before = this.hits
    const after = (this.hits = before?.filter(({ id }) => id !== hit.id))
    void dich.ask('removeEntry', hit.id)
    return async () => {
      await dich.ask('restoreEntry', hit.id)
      if (this.hits === after) this.hits = before
      else await this.find()
    }
  }

  async #fetch(cursor: Cursor | undefined): Promise<void> {
    const request = ++this.#latest
    this.#fetching = true
    const { hits, next } = await dich.ask('searchHistory', this.#search, cursor)
    if (request !== this.#latest) return
    this.#fetching = false
    this.hits = cursor ? [...(this.hits ?? []), ...hits] : hits
    this.next = next
  }
}
