import { createBirpc } from 'birpc'
import { fork } from 'node:child_process'
import { join } from 'node:path'
import type { DeviceChoice } from '../core/devices/choice.ts'
import type { GpuService, StartGpuProcess } from '../core/devices/gpu-service.ts'
import type { DeviceOptions } from '../core/devices/open-engine.ts'
import { type DeviceNotice, deviceTitles, explain } from '../core/devices/reasons.ts'
import { packageRoot } from '../core/paths.ts'
import { EXIT } from './failure.ts'

const startGpuProcess: StartGpuProcess = (environment) => {
  const child = fork(join(packageRoot, 'out/cli/gpu-process.cjs'), {
    env: { ...process.env, ...environment },
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', process.env.DICH_DEBUG ? 'inherit' : 'ignore', 'ipc'],
  })
  const remote = createBirpc<GpuService>(
    {},
    {
      post: (message: object) => child.send(message),
      on: (listener) => child.on('message', listener),
      timeout: -1,
    },
  )
  for (const event of ['exit', 'error']) child.on(event, () => remote.$close())
  // A driver that hangs may not hear a gentler signal.
  return { open: remote.open, decode: remote.decode, stop: () => child.kill('SIGKILL') }
}

const OUTCOMES = {
  'passed-over': 'is not used',
  'smaller-batches': 'goes on with smaller batches',
  'moved-to-cpu': 'was given up for the CPU',
}

function inWords(notice: DeviceNotice): string {
  const title = deviceTitles[notice.device]
  return notice.event === 'trying'
    ? `Trying ${title}, once for this model…`
    : `warning: ${title} ${OUTCOMES[notice.event]}: ${explain(notice.reason)}`
}

/** Notices go to standard error. If a named GPU is given up, the work is finished, but with exit 1. */
export function deviceOptions(choice: DeviceChoice): DeviceOptions {
  function onNotice(notice: DeviceNotice): void {
    console.error(inWords(notice))
    if (notice.event === 'moved-to-cpu' && choice !== 'auto') process.exitCode = EXIT.failed
  }
  return { choice, startGpuProcess, onNotice }
}
