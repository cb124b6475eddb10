import { statSync } from 'node:fs'
import { mkdir, readdir, rm, rmdir, writeFile } from 'node:fs/promises'
import { uptime } from 'node:os'
import { join } from 'node:path'
import { isRunning } from '../is-running.ts'
import { Problem } from '../problem.ts'
import { diskProblem } from './model-problems.ts'
import { homeOf, storeFolder } from './model-store.ts'

export const LOCK = /^lock-(\d+)$/
const heldHere = new Set<string>()

/** After a power cut, a lock's number may have gone to some other process. */
function predatesBoot(lock: string): boolean {
  const written = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? 0
  return written < Date.now() - 1000 * uptime()
}

/** Keeps the app and the command line from changing one model at once. A dead process holds no lock. */
export async function withHome<T>(id: string, change: (home: string) => Promise<T>): Promise<T> {
  const home = homeOf(id)
  const lock = join(home, `lock-${process.pid}`)
  const busy = new Problem(
    'model-busy',
    `${id} is being installed or removed. Wait for that to end.`,
  )
  if (heldHere.has(home)) throw busy
  heldHere.add(home)
  try {
    await mkdir(home, { recursive: true })
    await writeFile(lock, '')
    for (const name of await readdir(home)) {
      const pid = Number(LOCK.exec(name)?.[1] ?? process.pid)
      if (pid === process.pid) continue
      if (isRunning(pid) && !predatesBoot(join(home, name))) throw busy
      await rm(join(home, name), { force: true })
    }
    return await change(home)
  } catch (error) {
    throw diskProblem(error, storeFolder())
  } finally {
    // The home goes too, if that leaves it empty.
    await rm(lock)
      .then(() => rmdir(home))
      .catch(() => undefined)
    heldHere.delete(home)
  }
}
