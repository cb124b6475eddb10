import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/** `src/core`, `out/cli` and `out/main` are all two levels below it. */
export const packageRoot = resolve(import.meta.dirname, '../..')

/** Where the app and the command line keep models, history and settings. */
export function dataFolder(): string {
  const { DICH_HOME, LOCALAPPDATA, XDG_DATA_HOME } = process.env
  if (DICH_HOME) return resolve(DICH_HOME)
  if (process.platform === 'darwin') return join(homedir(), 'Library/Application Support/dich')
  if (process.platform === 'win32') return join(LOCALAPPDATA || homedir(), 'dich')
  return join(XDG_DATA_HOME || join(homedir(), '.local/share'), 'dich')
}
