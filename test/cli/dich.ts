import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { onTestFinished } from 'vitest'

/** An empty folder with `files` in it, and the built command line run there. */
export function workplace(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'dịch cli '))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return {
    folder,
    list: () => readdirSync(folder, { recursive: true }).sort(),
    read: (name) => readFileSync(join(folder, name), 'utf8'),
    dich: (args, input = '', env = {}) =>
      spawnSync(process.execPath, [resolve('out/cli/dich.cjs'), ...args], {
        cwd: folder,
        input,
        encoding: 'utf8',
        env: { ...process.env, ...env },
      }),
  }
}
