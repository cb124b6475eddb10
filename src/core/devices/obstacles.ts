import type { GpuName } from '../engine/device.ts'
import { ort } from '../engine/runtime.ts'
import { hasCudaProvider, missingCudaLibraries } from './cuda-files.ts'
import type { Gpu } from './gpus.ts'
import type { Reason } from './reasons.ts'

export function isMadeForThisSystem(name: GpuName): boolean {
  return ort.listSupportedBackends().some((backend) => backend.name === name)
}

/** What rules a device out before anything runs. One asked for by name need not be on our list of GPUs. */
export async function obstacleTo(
  name: GpuName,
  gpus: readonly Gpu[],
  isNamed = false,
): Promise<Reason | undefined> {
  if (!isMadeForThisSystem(name)) return { code: 'other-system' }
  if (name !== 'cuda') return isNamed || gpus.length > 0 ? undefined : { code: 'no-gpu' }
  if (!hasCudaProvider())
    return { code: gpus.some((gpu) => gpu.name.includes('NVIDIA')) ? 'not-downloaded' : 'no-gpu' }
  const missing = await missingCudaLibraries()
  return missing.length > 0 ? { code: 'missing-libraries', detail: missing.join(', ') } : undefined
}
