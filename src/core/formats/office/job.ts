import type { TextUnit } from '../text-unit.ts'

/** One call of `write`. */
export interface Job {
  readonly translations: readonly TextUnit[]
  readonly bilingual: boolean
  readonly onOverflow: (unit: number) => void
}

/**
 * Writes some XML. An `echo` is the translation that follows its original in a bilingual
 * document, and must not repeat what a file may hold only once: notes, bookmarks, pictures.
 */
export type Markup = (job: Job, echo: boolean) => string

export const nothing: Markup = () => ''

export function once(markup: Markup): Markup {
  return (job, echo) => (echo ? '' : markup(job, echo))
}

export function sequence(markups: readonly Markup[]): Markup {
  return (job, echo) => markups.map((markup) => markup(job, echo)).join('')
}

/** State that lasts for one job, made when first asked for. */
export function perJob<T>(create: (job: Job) => T): (job: Job) => T {
  const values = new WeakMap<Job, T>()
  return (job) => {
    if (!values.has(job)) values.set(job, create(job))
    return values.get(job)!
  }
}

/** Between an original and its translation, where there is no room for a second line. */
export const bilingualSeparator = ' / '
