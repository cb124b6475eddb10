import type { AppState, Notice } from '../preload/state.ts'

type Listener = (state: AppState) => void

/** The one copy of what the windows show, and of the settings that main follows. */
export class SharedState {
  #current: AppState
  readonly #listeners: Listener[] = []

  constructor(initial: AppState) {
    this.#current = initial
  }

  get current(): AppState {
    return this.#current
  }

  update(change: Partial<AppState>): void {
    this.#current = { ...this.#current, ...change }
    for (const listener of this.#listeners) listener(this.#current)
  }

  notify(notice: Notice): void {
    this.update({ notices: [...this.#current.notices, notice] })
  }

  until(holds: (state: AppState) => boolean): Promise<void> {
    return new Promise((resolve) => this.follow(holds, (held) => held && resolve()))
  }

  /** Acts on a part of the state: now, and whenever that part changes. */
  follow<T>(select: (state: AppState) => T, act: (value: T) => void): void {
    let last = select(this.#current)
    this.#listeners.push((state) => {
      const value = select(state)
      if (value !== last) act((last = value))
    })
    act(last)
  }
}
