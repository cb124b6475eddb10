import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { isRunning } from '../../src/core/is-running.ts'
import { withHome } from '../../src/core/models/home-lock.ts'
import { homeOf } from '../../src/core/models/model-store.ts'
import { workplace } from '../cli/dich.ts'

test.runIf(process.platform === 'linux')(
  'a dead process that nobody has collected is not running',
  async () => {
    const parent = spawn('sh', ['-c', 'sleep 30 & echo $!; exec sleep 30'])
    onTestFinished(() => void parent.kill())
    const pid = Number(await once(parent.stdout, 'data'))
    expect(isRunning(pid)).toBe(true)
    process.kill(pid, 'SIGKILL')
    await expect.poll(() => isRunning(pid)).toBe(false)
  },
)

test('a lock from before the computer started holds nothing, whoever has its number now', async () => {
  vi.stubEnv('DICH_HOME', workplace().folder)
  onTestFinished(() => void vi.unstubAllEnvs())
  const lock = join(homeOf('model'), `lock-${process.ppid}`)
  mkdirSync(homeOf('model'), { recursive: true })
  writeFileSync(lock, '')
  const change = () => withHome('model', () => Promise.resolve('changed'))
  await expect(change()).rejects.toMatchObject({ code: 'model-busy' })
  utimesSync(lock, 1, 1)
  expect(await change()).toBe('changed')
})
