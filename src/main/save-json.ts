import { renameSync, writeFileSync } from 'node:fs'
import { logError } from './log.ts'

/**
 * Replaces the file whole, and before it returns, since the app may be quitting. If that fails, as
 * on a full disk, the app goes on with what it holds in memory.
 */
export function saveJson(path: string, value: object, { flush } = { flush: true }): void {
  try {
    writeFileSync(`${path}.draft`, JSON.stringify(value, undefined, 2), { flush, mode: 0o600 })
    renameSync(`${path}.draft`, path)
  } catch (error) {
    logError(error)
  }
}
