import type { Build } from '../models/converted-model.ts'
import { cpuBuild } from '../models/graph-cache.ts'
import type { BatchLimits } from './batching.ts'

export const gpuNames = ['cuda', 'webgpu', 'dml'] as const
export type GpuName = (typeof gpuNames)[number]
export type DeviceName = 'cpu' | GpuName

/** What runs a model, and the graphs and batches that suit it. Any graphs run on the CPU too. */
export interface Device extends Build {
  readonly provider: DeviceName
  readonly providerOptions?: Readonly<Record<string, string | boolean>>
  readonly batch: BatchLimits
}

export const devices: Readonly<Record<DeviceName, Device>> = {
  cpu: {
    provider: 'cpu',
    ...cpuBuild,
    // Larger batches would take NLLB past a gigabyte.
    batch: { sentences: 48, tokens: 1152 },
  },
  cuda: {
    provider: 'cuda',
    precision: 'fp16',
    caching: 'uploaded',
    // Each step uploads the caches, so a larger batch would share less of its cost.
    batch: { sentences: 32, tokens: 1024 },
  },
  webgpu: {
    provider: 'webgpu',
    precision: 'int8-weights',
    caching: 'resident',
    // A step takes little longer for many rows than for one, so memory sets the limit.
    batch: { sentences: 64, tokens: 2048 },
  },
  dml: {
    provider: 'dml',
    precision: 'fp16',
    caching: 'uploaded',
    batch: { sentences: 16, tokens: 768, frameLength: 48 },
  },
}
