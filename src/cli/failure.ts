import { Problem, type ProblemCode } from '../core/problem.ts'

export const EXIT = { failed: 1, wrongCall: 2 } as const

const REMEDIES: Partial<Record<ProblemCode, string>> = {
  device: 'To let Dịch choose, leave out --device.',
  exists: 'Use --force to replace it, or -o to name another.',
}

export function describeFailure(error: unknown): string {
  if (error instanceof Problem) return [error.message, REMEDIES[error.code] ?? []].flat().join(' ')
  return `Unexpected error: ${(error instanceof Error ? error.message : String(error)).split('\n')[0]!}`
}

/** Puts the file's name before the message of a `Problem` that reading it meets. */
export async function naming<T>(name: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read()
  } catch (error) {
    throw error instanceof Problem ? new Problem(error.code, `${name}: ${error.message}`) : error
  }
}

/** One line on standard error. DICH_DEBUG adds the stack trace. */
export function reportFailure(error: unknown, subject?: string): void {
  console.error(['dich', subject ?? [], describeFailure(error)].flat().join(': '))
  if (process.env.DICH_DEBUG) console.error(error)
  process.exitCode = EXIT.failed
}
