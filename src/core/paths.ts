import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/**
 * Holds the models, the icon and the dependencies. `src/core`, `out/cli` and `out/main` are all two
 * levels below it. An installed app keeps these beside its archive, which native code cannot read.
 */
export const packageRoot = resolve(import.meta.dirname, '../..').replace(
  /\.asar$/,
  '.asar.unpacked',
)

/** Where the app and the command line keep models, history and settings. */
export function dataFolder(): string {
  const { DICH_HOME, LOCALAPPDATA, XDG_DATA_HOME } = process.env
  if (DICH_HOME) return resolve(DICH_HOME)
  if (process.platform === 'darwin') return join(homedir(), 'Library/Application Support/dich')
  if (process.platform === 'win32') return join(LOCALAPPDATA || homedir(), 'dich')
  return join(XDG_DATA_HOME || join(homedir(), '.local/share'), 'dich')
}
