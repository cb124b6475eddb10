import type { DeviceName, GpuName } from '../engine/device.ts'

/** What can be told without running anything. */
export type Obstacle = 'other-system' | 'no-gpu' | 'not-downloaded' | 'missing-libraries'
/** What a run showed. */
export type Fault = 'no-adapter' | 'wrong-output' | 'out-of-memory' | 'crashed' | 'failed'

/** Why a device is not in use. The app words the code in its own language. */
export interface Reason {
  readonly code: Obstacle | Fault | 'slower' | 'not-needed' | 'not-chosen'
  /** Libraries' names, or the runtime's own message. */
  readonly detail?: string
}

/** Something that the user should be told of, as it happens. */
export type DeviceNotice =
  | { readonly event: 'trying'; readonly device: GpuName }
  | {
      readonly event: 'passed-over' | 'smaller-batches' | 'moved-to-cpu'
      readonly device: GpuName
      readonly reason: Reason
    }

export const deviceTitles: Readonly<Record<DeviceName, string>> = {
  cpu: 'CPU',
  cuda: 'CUDA',
  dml: 'DirectML',
  webgpu: 'WebGPU',
}

const CAUSES: Readonly<Record<Reason['code'], string>> = {
  'other-system': 'it is not made for this system',
  'no-gpu': 'no GPU for it was found',
  'not-downloaded': 'its support has not been downloaded',
  'missing-libraries': "NVIDIA's libraries are missing",
  'no-adapter': 'no graphics driver offers it',
  'wrong-output': 'its results were wrong',
  'out-of-memory': 'the GPU ran out of memory',
  crashed: 'it crashed',
  failed: 'it failed',
  slower: 'another device was faster',
  'not-needed': 'this model is so quick on the CPU that a GPU would not repay its start',
  'not-chosen': 'another device was asked for',
}

const UPDATE = "Update the GPU's driver."
const REMEDIES: Partial<Record<Reason['code'], string>> = {
  'not-downloaded': 'Get it with "dich doctor --get-cuda".',
  'missing-libraries':
    "Install CUDA 13 with NVIDIA's driver (and cuDNN 9 for lstm), or name their folder in LD_LIBRARY_PATH.",
  'no-adapter': "Install the GPU's driver, with Vulkan on Linux.",
  'out-of-memory': 'Close other programs that use it, or choose a smaller model.',
  'wrong-output': UPDATE,
  crashed: UPDATE,
  failed: UPDATE,
}

/** The cause and the remedy, in English, to follow a colon. */
export function explain({ code, detail }: Reason): string {
  const cause = detail ? `${CAUSES[code]} (${detail}).` : `${CAUSES[code]}.`
  return [cause, REMEDIES[code] ?? []].flat().join(' ')
}
