import { appendFile } from 'node:fs/promises'
import { join } from 'node:path'
import { dataFolder } from '../core/paths.ts'

/** Records a bug by its type and stack. Its message may quote the user's text, so it is left out. */
export function logError(error: unknown): void {
  const { name, message, stack = '' } = error instanceof Error ? error : new Error()
  const frames = stack.split('\n').slice(message.split('\n').length)
  log([name, ...frames.filter((line) => line.startsWith('    at '))].join('\n'))
}

export function log(event: string): void {
  appendFile(join(dataFolder(), 'dich.log'), `${new Date().toISOString()} ${event}\n`).catch(() => {
    // There is nowhere left to report to.
  })
}
