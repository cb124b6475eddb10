import { renameSync } from 'node:fs'

/** Moves a damaged file out of the way, so that a fresh one can take its name. Returns its new path. */
export function setAside(path: string): string {
  const aside = `${path}.damaged-${new Date().toISOString().replaceAll(':', '-')}`
  renameSync(path, aside)
  return aside
}
