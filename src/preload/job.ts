import type { Failure } from './outcome.ts'

export type JobStage =
  | { readonly status: 'waiting' }
  /** While the file is still being read, `read` goes from 0 to 1. */
  | { readonly status: 'running'; readonly read?: number; readonly secondsLeft?: number }
  | { readonly status: 'paused' }
  /** The user must agree to replace an earlier result. */
  | { readonly status: 'exists' }
  | { readonly status: 'locked'; readonly wrongPassword: boolean }
  | { readonly status: 'failed'; readonly failure: Failure }
  | {
      readonly status: 'done'
      readonly resultName: string
      readonly sentences: number
      readonly flagged: number
      readonly pagesWithoutText: readonly number[]
      /** The review has corrections that the file lacks. */
      readonly unsaved: boolean
    }

/** A document in the queue. */
export interface Job {
  readonly id: number
  readonly name: string
  readonly path: string
  /** From 0 to 1. */
  readonly progress: number
  readonly stage: JobStage
}
