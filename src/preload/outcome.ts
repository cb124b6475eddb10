import type { ProblemCode } from '../core/problem.ts'

export interface Failure {
  readonly code:
    ProblemCode | 'cancelled' | 'crashed' | 'bug' | 'empty-clipboard' | 'too-long' | 'no-documents'
  /** A `Problem`'s own words, in English. */
  readonly message?: string
}

/** Errors lose their class and fields between processes, so failures travel as values. */
export type Outcome<T> =
  | { readonly value: T; readonly failure?: undefined }
  | { readonly value?: undefined; readonly failure: Failure }
