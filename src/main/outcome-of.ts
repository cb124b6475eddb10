import { Problem } from '../core/problem.ts'
import type { Outcome } from '../preload/outcome.ts'
import { logError } from './log.ts'

export async function outcomeOf<T>(
  work: () => Promise<T>,
  signal?: AbortSignal,
): Promise<Outcome<T>> {
  try {
    return { value: await work() }
  } catch (error) {
    if (signal?.aborted) return { failure: { code: 'cancelled' } }
    if (error instanceof Problem) return { failure: { code: error.code, message: error.message } }
    logError(error)
    return { failure: { code: 'bug' } }
  }
}
