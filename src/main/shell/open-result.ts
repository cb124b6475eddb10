import { shell } from 'electron'
import { existsSync } from 'node:fs'

/** Opens a translated file, or shows it in its folder. Returns whether that could be done. */
export async function openResult(
  path: string | undefined,
  place: 'file' | 'folder',
): Promise<boolean> {
  if (!path || !existsSync(path)) return false
  if (place === 'file') return (await shell.openPath(path)) === ''
  shell.showItemInFolder(path)
  return true
}
